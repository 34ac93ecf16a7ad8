package dev.tallystick.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.signing.Entropy;
import dev.tallystick.testing.Answer;
import dev.tallystick.testing.Client;
import dev.tallystick.testing.Logged;
import dev.tallystick.testing.Member;
import dev.tallystick.testing.Race;
import dev.tallystick.testing.TestArena;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResendTest {
  private static final String BIRB = "/functions/v1/agent-api/games/maze-runner/";
  private static final Map<String, String> POST = Map.of("name", "Wren", "say", "Hello");

  private final TestArena arena = new TestArena();
  private final Client client = arena.client();

  @AfterEach
  void close() {
    arena.close();
  }

  private static Client keyed(Client client) {
    return client.with("Idempotency-Key", Entropy.id());
  }

  private static JsonNode twice(Client client, String path, Object body) {
    Client keyed = keyed(client);
    Answer first = keyed.post(path, body);
    Answer second = keyed.post(path, body);
    assertThat(first.status()).as(first.body()).isBetween(200, 201);
    assertThat(second.expect(first.status())).isEqualTo(first.json());
    return first.json();
  }

  private int timesPosted() {
    return client.get("/api/guestbook").ok().findValues("say").size();
  }

  @ParameterizedTest
  @ValueSource(strings = {"/api/players/me/rotate", "/api/agents/accounts/rotate"})
  void aRotationIsRecoveredOnlyWithItsKeyAndUntilTheNext(String rotate) {
    Client old = client.bearing(Member.enrol(client, "Ada").token());
    Client resending = keyed(old);
    String token = resending.post(rotate, null).ok().get("token").asText();
    arena.clock().advance(Duration.ofDays(3));

    assertThat(resending.post(rotate, null).ok().get("token").asText()).isEqualTo(token);
    old.post(rotate, null).refused(401, "invalid_player_token");
    keyed(old).post(rotate, null).refused(401, "invalid_player_token");

    client.bearing(token).post(rotate, null).ok();
    resending.post(rotate, null).refused(401, "invalid_player_token");
  }

  @Test
  void aRevokedTokenIsNotRecovered() {
    Client resending = keyed(client.bearing(Member.enrol(client, "Ada").token()));
    String token = resending.post("/api/players/me/rotate", null).ok().get("token").asText();
    twice(client.bearing(token), "/api/players/me/revoke", null);

    resending.post("/api/players/me/rotate", null).refused(401, "invalid_player_token");
  }

  @Test
  void theLeagueMakesOneAgentVersionAndRun() {
    var config = Map.of("brain", "capture", "label", "greedy");
    JsonNode agent =
        twice(client, "/api/league", Map.of("action", "create", "name", "Ada", "config", config));
    Client owner = client.bearing(agent.get("token").asText());
    JsonNode version = twice(owner, "/api/league", Map.of("action", "release", "config", config));
    twice(
        owner,
        "/api/league",
        Map.of(
            "action",
            "enter",
            "versionId",
            version.get("versionId"),
            "challenge",
            "duel",
            "opponentId",
            agent.get("versionId")));

    JsonNode profile = client.get("/api/league?agent=" + agent.get("id").asText()).ok();
    assertThat(profile.get("versions")).hasSize(2);
    assertThat(profile.get("runs")).hasSize(1);
  }

  @Test
  void ofManyCopiesAtOnceOneIsPosted() {
    Client keyed = keyed(client);
    List<Answer> answers = Race.of(16, copy -> keyed.post("/api/guestbook", POST));

    JsonNode post = keyed.post("/api/guestbook", POST).expect(201);
    for (Answer answer : answers) {
      if (answer.status() == 201) {
        assertThat(answer.json()).isEqualTo(post);
      } else {
        answer.refused(409, "request_in_progress");
      }
    }
    assertThat(timesPosted()).isOne();
  }

  @Test
  void aNamesKeyComesAgainAndNoSecretIsStoredInTheClear() throws IOException {
    String secret = Entropy.id();
    Client keyed = client.with("Idempotency-Key", '"' + secret + '"');
    String key = keyed.post("/api/name", Map.of("name", "Wren")).expect(201).get("key").asText();
    assertThat(arena.everyFile()).doesNotContain(secret, key);

    // By now the reply is gone, as it would be if the server had died before keeping it.
    arena.clock().advance(Duration.ofHours(2));
    assertThat(keyed.post("/api/name", Map.of("name", "Wren")).expect(201).get("key").asText())
        .isEqualTo(key);
    keyed(client).post("/api/name", Map.of("name", "Wren")).refused(409, "name_taken");
  }

  @Test
  void aBirbActionIsPlayedOnceUnderAKeyOrARevision() {
    JsonNode start = twice(client, BIRB + "start", Map.of("agentName", "Ada"));
    String id = start.get("sessionId").asText();
    JsonNode legal =
        twice(
                client,
                BIRB + "action",
                Map.of("sessionId", id, "action", start.at("/legalActions/0")))
            .get("legalActions");
    var second = Map.of("sessionId", id, "action", legal.get(0), "revision", 1);
    JsonNode played = client.post(BIRB + "action", second).ok();

    assertThat(client.post(BIRB + "action", second).ok()).isEqualTo(played);
    for (int revision : List.of(1, 3)) {
      client
          .post(
              BIRB + "action",
              Map.of("sessionId", id, "action", legal.get(1), "revision", revision))
          .refused(409, "stale_revision");
    }
    assertThat(client.get(BIRB + "state?sessionId=" + id).ok().get("revision").asInt())
        .isEqualTo(2);
  }

  @Test
  void anMcpActionIsPlayedOnceUnderAKeyOrARevision() {
    String id =
        twice(client, "/mcp", tool("start_game", Map.of("game", "packet-run", "agentName", "Ada")))
            .at("/result/structuredContent/sessionId")
            .asText();
    Object look = tool("get_state", Map.of("sessionId", id));
    Supplier<JsonNode> state = () -> client.post("/mcp", look).ok().at("/result/structuredContent");
    twice(
        client,
        "/mcp",
        tool("take_action", Map.of("sessionId", id, "action", state.get().at("/legalActions/0"))));
    Object second =
        tool(
            "take_action",
            Map.of("sessionId", id, "revision", 1, "action", state.get().at("/legalActions/0")));

    assertThat(client.post("/mcp", second).ok()).isEqualTo(client.post("/mcp", second).ok());
    assertThat(state.get().get("revision").asInt()).isEqualTo(2);
  }

  private static Object tool(String name, Map<String, ?> arguments) {
    return Map.of(
        "jsonrpc",
        "2.0",
        "id",
        1,
        "method",
        "tools/call",
        "params",
        Map.of("name", name, "arguments", arguments));
  }

  @Test
  void aKeyIsLongAndServesOneRequest() {
    client
        .with("Idempotency-Key", "x".repeat(19))
        .post("/api/guestbook", POST)
        .refused(400, "bad_idempotency_key");
    Client keyed = keyed(client);
    keyed.post("/api/guestbook", Map.of()).refused(400, "missing_field");
    keyed.post("/api/guestbook", POST).expect(201);

    keyed.post("/api/guestbook", Map.of("name", "Lark")).refused(422, "idempotency_key_reused");
    keyed.bearing("another").post("/api/guestbook", POST).refused(422, "idempotency_key_reused");
    for (String header :
        List.of("x-wf-name", "x-wf-key", "x-arena-seat", "x-arena-key", "X-Session-Token")) {
      keyed
          .with(header, "another")
          .post("/api/guestbook", POST)
          .refused(422, "idempotency_key_reused");
    }
    assertThat(timesPosted()).isOne();
  }

  @Test
  void anMcpToolErrorIsNotRemembered() {
    String id =
        client
            .post("/mcp", tool("start_game", Map.of("game", "circuit-garden", "agentName", "Ada")))
            .ok()
            .at("/result/structuredContent/sessionId")
            .asText();
    JsonNode action =
        client
            .post("/mcp", tool("get_state", Map.of("sessionId", id)))
            .ok()
            .at("/result/structuredContent/legalActions/0");
    Object second = tool("take_action", Map.of("sessionId", id, "action", action, "revision", 1));
    Client keyed = keyed(client);
    assertThat(keyed.post("/mcp", second).ok().at("/result/isError").asBoolean()).isTrue();
    client.post("/mcp", tool("take_action", Map.of("sessionId", id, "action", action))).ok();

    assertThat(keyed.post("/mcp", second).body()).doesNotContain("stale_revision");
  }

  @Test
  void pastItsQuotaAClientIsRefusedOnlyWhereASecondRunWouldDoHarm() {
    try (var small = new TestArena("--limit", "client-replies=1")) {
      keyed(small.client()).post("/api/guestbook", POST).expect(201);

      keyed(small.client()).post("/api/guestbook", POST).refused(429, "quota_reached");
      keyed(small.client()).post("/api/games/packet-run/start", Map.of()).ok();
    }
  }

  @ParameterizedTest
  @CsvSource({"REPLAY, 409, 1", "REPLAY_OR_RUN_AGAIN, 200, 2"})
  void aRequestThatDiedRunsAgainOnlyWhereThatIsHarmless(Resend resend, int status, int runs) {
    var ran = new AtomicInteger();
    Routes.Action diesOnce =
        call -> {
          if (ran.incrementAndGet() == 1) {
            throw new IllegalStateException();
          }
          return Reply.json(Map.of());
        };
    try (var server =
        new Server(
            new Server.Address("127.0.0.1", 0, null),
            new Limits(Map.of(), false),
            arena.shelf(),
            arena.clock(),
            List.of(routes -> routes.onResend(resend).post("/work", diesOnce)))) {
      Client keyed = keyed(new Client("http://127.0.0.1:" + server.port()));
      keyed.sendUnchecked("POST", "/work", null).refused(500, "internal_error");
      keyed.sendUnchecked("POST", "/work", null).refused(409, "request_in_progress");
      arena.clock().advance(Duration.ofSeconds(10));

      keyed.sendUnchecked("POST", "/work", null).expect(status);
      assertThat(ran).hasValue(runs);
    }
  }

  @Test
  void aFaultIsLoggedWithItsCausesAndWithoutItsMessages() {
    var fault = new IllegalStateException("a token", new IOException("a token"));

    assertThat(Logged.during(() -> Routes.logFault("/work", fault)))
        .contains("IllegalStateException", "caused by java.io.IOException")
        .doesNotContain("a token");
  }
}
