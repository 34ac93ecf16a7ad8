package dev.tallystick.http;

import io.javalin.http.Context;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.content.ByteBufferContentSource;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable.InvocationType;
import org.jspecify.annotations.Nullable;

/**
 * One request, from its first byte to the last byte of its reply. A servlet's thread would wait on
 * a slow client, so the body is gathered before the route runs and the reply is written after it.
 *
 * <p>Jetty's {@code BufferedResponseHandler} also writes late, but it copies each reply and cannot
 * count the waiting ones against the {@link Backlog}.
 */
final class Exchange extends Response.Wrapper {
  private static final String ATTRIBUTE = "exchange";

  /** The JDK keeps, for each thread, a native buffer as large as its largest write. */
  private static final int SLICE = 64 * 1024;

  /** Makes an exchange of each request. */
  static final class Front extends Handler.Wrapper {
    private final Backlog backlog;
    private final Lane heavy;
    private final Headroom headroom;
    private final Metrics.Route unrouted;

    Front(Backlog backlog, Lane heavy, Metrics metrics) {
      this.backlog = backlog;
      this.heavy = heavy;
      this.headroom = new Headroom(new Headroom.Heap() {}, backlog::bytes);
      this.unrouted = metrics.route("other", "other");
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
      var exchange = new Exchange(request, response, callback, this);
      request.setAttribute(ATTRIBUTE, exchange);
      exchange.upload.gather();
      return true;
    }
  }

  private final Front front;
  private final Upload upload;
  private Metrics.Route route;
  private volatile byte @Nullable [] reply;

  /** Ends the exchange once both the servlet and the writing of its reply have ended. */
  private final Callback.Combination parts;

  private Exchange(Request request, Response response, Callback done, Front front) {
    super(request, response);
    this.front = front;
    this.route = front.unrouted;
    this.upload = new Upload(request, front.backlog, front.heavy, front.headroom, this::runRoute);
    this.parts =
        new Callback.Combination(
            Callback.from(
                InvocationType.NON_BLOCKING,
                () -> finish(done::succeeded),
                cause -> finish(() -> done.failed(cause))));
  }

  static Exchange of(Context context) {
    return (Exchange) context.req().getAttribute(ATTRIBUTE);
  }

  Upload upload() {
    return upload;
  }

  void countAs(Metrics.Route matched) {
    route = matched;
  }

  /**
   * Keeps the body, to be sent when the servlet closes its empty output. Any thread may call it.
   */
  void replyWith(byte[] body) {
    reply = body;
    upload.discard();
  }

  private void runRoute() {
    Callback served = Callback.from(parts.newCallback(), parts::close);
    try {
      if (!front.getHandler().handle(getRequest(), this, served)) {
        Response.writeError(getRequest(), this, served, 404);
      }
    } catch (Exception fault) {
      served.failed(fault);
    } finally {
      upload.discard();
    }
  }

  @Override
  public void write(boolean last, ByteBuffer content, Callback callback) {
    byte[] body = reply;
    if (body == null) {
      super.write(last, content, callback);
      return;
    }
    if (last) {
      reply = null;
      send(body);
    }
    callback.succeeded();
  }

  private void send(byte[] body) {
    getHeaders().put(HttpHeader.CONTENT_LENGTH, body.length);
    Backlog.Hold hold =
        front.backlog.hold(
            getRequest().getConnectionMetaData().getConnection().getEndPoint()::close);
    Callback written = Callback.from(hold::release, parts.newCallback());
    if (body.length <= SLICE) {
      getWrapped().write(true, ByteBuffer.wrap(body), written);
    } else {
      var slices = new ArrayList<ByteBuffer>();
      for (int from = 0; from < body.length; from += SLICE) {
        slices.add(ByteBuffer.wrap(body, from, Math.min(SLICE, body.length - from)));
      }
      Content.copy(new ByteBufferContentSource(slices), getWrapped(), written);
    }
    // A reply that went out at once has released its hold, and this then does nothing.
    hold.resize(body.length);
  }

  /** Jetty reuses the request as soon as it is told of the end, so the figures are read first. */
  private void finish(Runnable tellJetty) {
    int status = getStatus();
    long took = System.nanoTime() - getRequest().getHeadersNanoTime();
    tellJetty.run();
    route.record(status, took);
  }
}
