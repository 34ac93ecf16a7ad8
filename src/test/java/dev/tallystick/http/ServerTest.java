package dev.tallystick.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tallystick.testing.Answer;
import dev.tallystick.testing.Client;
import dev.tallystick.testing.OpenApiJudge;
import dev.tallystick.testing.TestArena;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerTest {
  @AutoClose private static final TestArena ARENA = new TestArena();
  private final Client client = ARENA.client();

  @Test
  void openApiDescribesExactlyTheRoutes() {
    List<String> described =
        client
            .get("/openapi.json")
            .ok()
            .get("paths")
            .propertyStream()
            .flatMap(
                path ->
                    path.getValue()
                        .propertyStream()
                        .map(
                            method ->
                                method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey()))
            .toList();
    assertThat(described).containsExactlyInAnyOrderElementsOf(ARENA.routes());
  }

  @Test
  void aReplyOfTheWrongShapeFailsItsTest() {
    Answer health = client.get("/healthz");
    assertThat(health.ok().get("kid"))
        .isEqualTo(client.get("/.well-known/jwks.json").ok().at("/keys/0/kid"));
    assertThatThrownBy(() -> OpenApiJudge.get().check("GET", "/api/games", health))
        .hasMessageContaining("games");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"/", "/api/games", "/api/games/packet-run/trial", "/api/games/pong", "/nowhere"})
  void everyReplyIsOpenUncachedAndSendsNoReferrer(String path) {
    Answer answer = client.sendUnchecked("GET", path, null);
    assertThat(answer.header("Access-Control-Allow-Origin")).isEqualTo("*");
    assertThat(answer.header("Cache-Control")).isEqualTo("no-store");
    assertThat(answer.header("Referrer-Policy")).isEqualTo("no-referrer");
  }

  @Test
  void rulesAndRobotsAreServed() {
    Answer rules = client.get("/rules/packet-run");
    assertThat(rules.body()).startsWith("# Packet Run");
    assertThat(rules.header("Cache-Control")).contains("max-age");
    assertThat(client.with("Accept", "text/html").get("/rules/triad-duel").body())
        .contains("<table>");
    assertThat(client.get("/robots.txt").body()).contains("Allow: /").doesNotContain("Disallow");
  }

  @Test
  void whatNoRouteTakesIsRefusedInJson() {
    client.sendUnchecked("GET", "/nowhere", null).refused(404, "not_found");
    Answer wrongMethod = client.sendUnchecked("GET", "/api/games/packet-run/submit", null);
    wrongMethod.refused(405, "wrong_method");
    assertThat(wrongMethod.header("Allow")).isEqualTo("POST");
    client.get("/api/games/packet-run/play?actions=" + "U".repeat(9000)).refused(414, "http_414");
    client.get("/api/games/packet-run/play?seed=a&seed=b").refused(400, "bad_query");
    Answer preflight = client.sendUnchecked("OPTIONS", "/api/games/packet-run/submit", null);
    assertThat(preflight.status()).isEqualTo(204);
    assertThat(preflight.header("Access-Control-Allow-Headers")).contains("Authorization");
  }

  @Test
  void aLargeBodyGivesItsTurnBack() {
    for (int sent = 0; sent < 6; sent++) {
      client
          .post("/api/verify", Map.of("statement", "x".repeat(100_000)))
          .refused(400, "bad_statement");
    }
  }

  @Test
  void aClientPastItsRateIsToldHowLongToWait() {
    try (var limited = new TestArena("--limit", "requests=2")) {
      limited.client().get("/api/games").ok();
      limited.client().get("/api/games").ok();
      Answer third = limited.client().get("/api/games");
      third.refused(429, "rate_limited");
      assertThat(Integer.parseInt(third.header("Retry-After"))).isBetween(1, 60);
      limited.client().get("/healthz").ok();
    }
  }
}
