package dev.tallystick.http;

import java.util.List;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.PreEncodedHttpField;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** The headers that every response has, and the answer to a browser's CORS preflight. */
final class CommonHeaders extends Handler.Wrapper {
  private static final List<HttpField> ALWAYS =
      List.of(
          new PreEncodedHttpField("Access-Control-Allow-Origin", "*"),
          new PreEncodedHttpField("Access-Control-Expose-Headers", "*"),
          new PreEncodedHttpField("Cache-Control", "no-store"),
          new PreEncodedHttpField("Referrer-Policy", "no-referrer"),
          new PreEncodedHttpField("X-Content-Type-Options", "nosniff"));

  static void addTo(HttpFields.Mutable headers) {
    ALWAYS.forEach(headers::put);
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) throws Exception {
    HttpFields.Mutable headers = response.getHeaders();
    addTo(headers);
    if (!request.getMethod().equals("OPTIONS")) {
      return super.handle(request, response, callback);
    }
    headers.put("Access-Control-Allow-Methods", "GET, POST, PUT, DELETE");
    // The wildcard alone does not cover Authorization.
    headers.put("Access-Control-Allow-Headers", "*, Authorization");
    headers.put("Access-Control-Max-Age", "86400");
    response.setStatus(204);
    callback.succeeded();
    return true;
  }
}
