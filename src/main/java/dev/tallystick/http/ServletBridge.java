package dev.tallystick.http;

import io.javalin.http.Context;
import jakarta.servlet.ReadListener;
import jakarta.servlet.Servlet;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;

/** Runs a servlet that answers in JSON inside a route, so that the route's limits hold for it. */
final class ServletBridge {
  private ServletBridge() {}

  static Reply answer(Servlet servlet, Context context, byte[] body) {
    var response = new Kept(context.res());
    try {
      servlet.service(new Reread(context.req(), body), response);
    } catch (ServletException | IOException e) {
      throw new IllegalStateException(e);
    }
    return Reply.text("application/json", response.text.toString()).status(response.status);
  }

  private static final class Reread extends HttpServletRequestWrapper {
    private final ByteArrayInputStream body;

    Reread(HttpServletRequest request, byte[] body) {
      super(request);
      this.body = new ByteArrayInputStream(body);
    }

    @Override
    public ServletInputStream getInputStream() {
      return new ServletInputStream() {
        @Override
        public int read() {
          return body.read();
        }

        @Override
        public int read(byte[] into, int offset, int length) {
          return body.read(into, offset, length);
        }

        @Override
        public boolean isFinished() {
          return body.available() == 0;
        }

        @Override
        public boolean isReady() {
          return true;
        }

        @Override
        public void setReadListener(ReadListener listener) {
          throw new IllegalStateException("The body has been read.");
        }
      };
    }
  }

  private static final class Kept extends HttpServletResponseWrapper {
    private final StringWriter text = new StringWriter();
    private int status = SC_OK;

    Kept(HttpServletResponse response) {
      super(response);
    }

    @Override
    public void setStatus(int code) {
      status = code;
    }

    @Override
    public PrintWriter getWriter() {
      return new PrintWriter(text);
    }
  }
}
