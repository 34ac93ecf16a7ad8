package dev.tallystick.testing;

import dev.tallystick.signing.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** An HTTP client that fails its test at any reply which /openapi.json does not describe. */
public final class Client {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  /** Chooses the origin of each request, as a load balancer does. */
  public interface Router {
    Answer route(Function<String, Answer> sendTo);
  }

  private final String origin;
  private final Router router;
  private final Map<String, String> headers;

  public Client(String origin) {
    this(origin, sendTo -> sendTo.apply(origin), Map.of());
  }

  public Client(Router router) {
    this("", router, Map.of());
  }

  private Client(String origin, Router router, Map<String, String> headers) {
    this.router = router;
    this.origin = origin;
    this.headers = headers;
  }

  public String origin() {
    return origin;
  }

  public Client with(String header, String value) {
    var more = new HashMap<>(headers);
    more.put(header, value);
    return new Client(origin, router, more);
  }

  public Client bearing(String token) {
    return with("Authorization", "Bearer " + token);
  }

  /** Takes a path, or a link that the arena wrote, whatever public origin it was written with. */
  public Answer get(String pathOrLink) {
    return send("GET", pathOrLink.replaceFirst("^https?://[^/]+", ""), null);
  }

  public Answer post(String path, Object body) {
    return send("POST", path, body);
  }

  /** The body is text to send as it is, a value to send as JSON, or null for none. */
  public Answer send(String method, String path, Object body) {
    Answer answer = sendUnchecked(method, path, body);
    OpenApiJudge.get().check(method, path, answer);
    return answer;
  }

  public Answer sendUnchecked(String method, String path, Object body) {
    return router.route(chosen -> exchange(method, chosen + path, body));
  }

  private Answer exchange(String method, String url, Object body) {
    var request = HttpRequest.newBuilder(URI.create(url)).timeout(Duration.ofMinutes(1));
    if (body == null) {
      request.method(method, HttpRequest.BodyPublishers.noBody());
    } else {
      request.method(
          method,
          HttpRequest.BodyPublishers.ofString(
              body instanceof String text ? text : Json.text(body)));
      request.header("Content-Type", "application/json");
    }
    headers.forEach(request::setHeader);
    try {
      return new Answer(HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
