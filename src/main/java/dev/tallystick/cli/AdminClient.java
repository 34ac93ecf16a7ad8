package dev.tallystick.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.tallystick.api.admin.AdminTokens;
import dev.tallystick.api.admin.Order;
import dev.tallystick.http.Call;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.signing.Json;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that name a running server and its key ring, and the call to it. */
final class AdminClient {
  private static final Duration TO_CONNECT = Duration.ofSeconds(10);

  /** Taking down a name reads every player's record. */
  private static final Duration TO_ANSWER = Duration.ofMinutes(10);

  @Mixin private KeyOptions keys;

  @Option(
      names = "--server",
      paramLabel = "URL",
      required = true,
      description = "The running server, such as https://arena.example.")
  private String server;

  /** Gives the server's account of what it did, or refuses in the server's words. */
  String order(String name, Map<String, String> fields) throws InterruptedException {
    String origin = Origins.read("--server", server);
    byte[] body = Json.bytes(fields);
    String token = new AdminTokens(keys.load(), InstantSource.system()).seal(name, body);
    try {
      HttpResponse<InputStream> reply =
          HttpClient.newBuilder()
              .version(HttpClient.Version.HTTP_1_1)
              .connectTimeout(TO_CONNECT)
              .build()
              .send(
                  HttpRequest.newBuilder(URI.create(origin + Order.path(name)))
                      .timeout(TO_ANSWER)
                      .header("Authorization", "Bearer " + token)
                      .header("Content-Type", "application/json")
                      .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                      .build(),
                  HttpResponse.BodyHandlers.ofInputStream());
      return message(reply, origin);
    } catch (IOException | IllegalArgumentException failure) {
      throw Refusal.Kind.UNAVAILABLE.because(
          "no_answer",
          "There is no answer from %s (%s). Check --server, and that the server is running."
              .formatted(origin, failure.getClass().getSimpleName()));
    }
  }

  private static String message(HttpResponse<InputStream> reply, String origin) throws IOException {
    boolean isDone = reply.statusCode() == 200;
    JsonNode said;
    try (InputStream in = reply.body()) {
      said = Json.parse(in.readNBytes(Call.BODY_LIMIT)).path(isDone ? "message" : "error");
    } catch (JsonProcessingException notJson) {
      said = MissingNode.getInstance();
    }
    if (!said.isTextual()) {
      throw Refusal.Kind.UNAVAILABLE.because(
          "not_an_arena",
          "%s answered %d, and not as an arena does. Give --server the arena's own address; redirects are not followed."
              .formatted(origin, reply.statusCode()));
    }
    String message = Terminal.printable(said.asText());
    if (!isDone) {
      throw Refusal.Kind.BAD_INPUT.because("refused", message);
    }
    return message;
  }
}
