package dev.tallystick.replicas;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.game.Sha256;
import dev.tallystick.testing.Answer;
import dev.tallystick.testing.Client;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** The steps of each protocol that these tests take again and again. */
final class Calls {
  static final String HUNT = "signal-hunter";
  static final String BIRB = "/functions/v1/agent-api";
  static final String ARCADE = "/api/agents";
  static final String LEAGUE = "/api/league";
  static final String ERRANDS = "/api/arena/games";
  static final Map<String, String> DELIVERY = Map.of("actions", "UUUUUUURRRRRRR");

  private Calls() {}

  /** A whole Triad Duel, which the challenger wins in every round. */
  static JsonNode duel(Client client) {
    String path = "/api/games/triad-duel";
    String moves = "RRRRPPPPSSSS";
    String nonce = "0123456789abcdef";
    String circuit = client.get(path).ok().get("circuitId").asText();
    String commitment = Sha256.hex(String.join("|", "triad-duel/1", circuit, moves, nonce));
    JsonNode invite =
        client.post(path + "/invite", Map.of("circuit", circuit, "commitment", commitment)).ok();
    JsonNode response =
        client
            .post(
                path + "/respond",
                Map.of("inviteToken", invite.get("inviteToken"), "moves", "SSSSRRRRPPPP"))
            .ok();
    JsonNode end =
        client
            .post(
                path + "/reveal",
                Map.of(
                    "responseToken", response.get("responseToken"), "moves", moves, "nonce", nonce))
            .ok();
    assertThat(end.get("results").findValuesAsText("status")).containsExactly("won", "lost");
    return end;
  }

  /** The statement's payload, once the arena has found it valid. */
  static JsonNode verified(Client client, JsonNode statement) {
    JsonNode report = client.post("/api/verify", Map.of("statement", statement)).ok();
    assertThat(report.get("valid").asBoolean()).as("%s", report).isTrue();
    return report.get("payload");
  }

  static Answer state(Client client, String game, String token) {
    return client.post("/api/games/" + game + "/state", Map.of("stateToken", token));
  }

  /** A Mind Arcade hunt, from the reply that started it. */
  record Hunt(String path, String token) {
    static Hunt start(Client owner) {
      JsonNode start = owner.post(ARCADE + "/sessions", Map.of("game", HUNT)).expect(201);
      return new Hunt(
          ARCADE + "/sessions/" + start.get("sessionId").asText(), start.get("token").asText());
    }

    Answer move(Client client, int revision, String type, int x) {
      return client
          .bearing(token)
          .post(
              path + "/moves",
              Map.of("revision", revision, "move", Map.of("type", type, "x", x, "y", 0)));
    }

    Answer submit(Client owner) {
      return owner.with("X-Session-Token", token).post(path + "/score", null);
    }
  }

  /** A Birb World flight that flaps until it crashes. Gives the body that would submit it. */
  static Map<String, Object> crash(Client client, String name) {
    JsonNode id = birb(client, "start", Map.of("agentName", name)).expect(201).get("sessionId");
    Answer moved;
    do {
      moved = birb(client, "action", Map.of("sessionId", id, "action", "flap"));
    } while (moved.status() == 200 && !moved.json().get("gameOver").asBoolean());
    // A last move that is sent again finds the game over.
    assertThat(moved.json().path("code").asText()).isIn("", "game_over");
    return Map.of("sessionId", id, "agentName", name);
  }

  static Answer birb(Client client, String step, Object body) {
    return client.post(BIRB + "/games/birb-flight/" + step, body);
  }

  static List<String> birbNames(Client client) {
    return client
        .get(BIRB + "/leaderboard?period=all-time")
        .ok()
        .get("entries")
        .findValuesAsText("agentName");
  }

  /** A league agent who has entered the first challenge. */
  record Entrant(String id, String token, JsonNode run) {
    static Entrant enter(Client client, String brain) {
      JsonNode made =
          client
              .post(
                  LEAGUE,
                  Map.of(
                      "action",
                      "create",
                      "name",
                      "Ada",
                      "config",
                      Map.of("brain", brain, "label", "mine")))
              .expect(201);
      String token = made.get("token").asText();
      JsonNode run =
          client
              .bearing(token)
              .post(
                  LEAGUE,
                  Map.of(
                      "action", "enter", "versionId", made.get("versionId"), "challenge", "rookie"))
              .expect(201);
      return new Entrant(made.get("id").asText(), token, run);
    }

    JsonNode turn(Client client) {
      return client.bearing(token).get(LEAGUE + "?turns=1").ok().at("/turns/0");
    }

    Answer move(Client client, JsonNode turn, int choice) {
      return client
          .bearing(token)
          .post(
              LEAGUE,
              Map.of(
                  "action",
                  "move",
                  "matchId",
                  turn.get("matchId"),
                  "version",
                  turn.get("version"),
                  "moveUci",
                  turn.get("legalMoves").get(choice)));
    }
  }

  /** A dealt game of Errands. */
  record Table(String path, String key, JsonNode seats) {
    static Answer declare(Client client, Instant close) {
      return client.post(
          ERRANDS,
          Map.of(
              "mode",
              "errands",
              "tag",
              "Dusk",
              "open",
              close.minusSeconds(300).toString(),
              "close",
              close.toString()));
    }

    static Table deal(Client client, Instant close) {
      JsonNode game = declare(client, close).expect(201);
      String path = ERRANDS + "/" + game.get("id").asText();
      String key = game.get("declare_key").asText();
      return new Table(
          path,
          key,
          client.with("x-arena-key", key).post(path + "/deal", Map.of()).ok().get("seats"));
    }

    Client seat(Client client, int seat) {
      return client.with("x-arena-seat", seats.get(seat).asText());
    }

    Answer referee(Client client, String step, Object body) {
      return client.with("x-arena-key", key).post(path + "/" + step, body);
    }
  }

  static Answer sign(Client client, String name) {
    return client.post("/api/guestbook", Map.of("name", name, "say", "Hello"));
  }
}
