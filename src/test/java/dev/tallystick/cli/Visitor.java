package dev.tallystick.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.game.Sha256;
import dev.tallystick.signing.Json;
import dev.tallystick.testing.ServedJar;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An agent that plays against served jars, and keeps every token and nonce that it handles. */
final class Visitor {
  static final String PACKET_RUN = "/api/games/packet-run";
  static final String DELIVERY = "UUUUUUURRRRRRR";
  private static final String DUEL = "/api/games/triad-duel";
  private static final String NONCE = "k7Qw9ZpX2mVb4RtY";
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final List<String> secrets = new ArrayList<>(List.of(NONCE));

  List<String> secrets() {
    return secrets;
  }

  static HttpResponse<String> open(ServedJar server, String path) throws Exception {
    return HTTP.send(
        HttpRequest.newBuilder(server.origin().resolve(path)).build(),
        HttpResponse.BodyHandlers.ofString());
  }

  static HttpResponse<String> send(ServedJar server, String path, Map<String, ?> body)
      throws Exception {
    return HTTP.send(
        HttpRequest.newBuilder(server.origin().resolve(path))
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(Json.text(body)))
            .build(),
        HttpResponse.BodyHandlers.ofString());
  }

  static JsonNode get(ServedJar server, String path) throws Exception {
    return accepted(open(server, path));
  }

  static JsonNode post(ServedJar server, String path, Map<String, ?> body) throws Exception {
    return accepted(send(server, path, body));
  }

  /** Takes a trial from one server and submits a short tape to the other. */
  JsonNode trial(ServedJar one, ServedJar other) throws Exception {
    String token = keep(get(one, PACKET_RUN + "/trial"), "challengeToken");
    return post(other, PACKET_RUN + "/submit", Map.of("challengeToken", token, "actions", "UDLR"));
  }

  /** Plays a duel by GET, with each step on the other server than the last. */
  JsonNode duel(ServedJar one, ServedJar other) throws Exception {
    String circuit = get(other, DUEL).required("circuitId").asText();
    String hand = "PPPPSSSSRRRR";
    String commitment = Sha256.hex("triad-duel/1|" + circuit + "|" + hand + "|" + NONCE);
    String invite =
        keep(
            get(
                one,
                DUEL + "/invite?challenger=ada&circuit=" + circuit + "&commitment=" + commitment),
            "inviteToken");
    String response =
        keep(
            get(other, DUEL + "/respond?responder=bob&moves=RRRRPPPPSSSS&inviteToken=" + invite),
            "responseToken");
    String receipt =
        keep(
            get(
                one,
                DUEL + "/reveal?moves=" + hand + "&nonce=" + NONCE + "&responseToken=" + response),
            "receiptToken");
    return get(other, DUEL + "/verify?receiptToken=" + URLEncoder.encode(receipt, UTF_8));
  }

  private String keep(JsonNode reply, String member) {
    String token = reply.required(member).asText();
    secrets.add(token);
    return token;
  }

  private static JsonNode accepted(HttpResponse<String> reply) throws IOException {
    assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
    return Json.parse(reply.body().getBytes(UTF_8));
  }
}
