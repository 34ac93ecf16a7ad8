package dev.tallystick.api.league;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.testing.Answer;
import dev.tallystick.testing.Client;
import dev.tallystick.testing.TestArena;
import java.util.HashMap;
import java.util.Map;

/** A league agent, as its owner's client. */
record Entrant(Client client, String id, String versionId) {
  static final String PATH = "/api/league";
  static final Map<String, Object> CUSTOM = Map.of("brain", "custom", "label", "mine");
  static final Map<String, Object> COLLECTOR = Map.of("brain", "capture", "label", "greedy");
  static final Map<String, Object> STRATEGIST =
      Map.of("brain", "search", "depth", 2, "safety", true, "center", true, "label", "deep");

  static Entrant create(TestArena arena, Map<String, Object> config) {
    JsonNode made =
        arena
            .client()
            .post(PATH, Map.of("action", "create", "name", "Ada", "config", config))
            .expect(201);
    return new Entrant(
        arena.client().bearing(made.get("token").asText()),
        made.get("id").asText(),
        made.get("versionId").asText());
  }

  /** Takes the fields as names and values in turn. */
  Answer act(String action, Object... fields) {
    var body = new HashMap<String, Object>(Map.of("action", action));
    for (int at = 0; at < fields.length; at += 2) {
      body.put((String) fields[at], fields[at + 1]);
    }
    return client.post(PATH, body);
  }

  /** The same agent, playing a new version. */
  Entrant release(Map<String, Object> config) {
    return new Entrant(
        client, id, act("release", "config", config).expect(201).get("versionId").asText());
  }

  Answer enter(String challenge) {
    return act("enter", "versionId", versionId, "challenge", challenge);
  }

  Answer duel(Entrant other) {
    return act("enter", "versionId", versionId, "challenge", "duel", "opponentId", other.versionId);
  }

  JsonNode turns() {
    return client.get(PATH + "?turns=1").ok().get("turns");
  }

  Answer move(JsonNode turn, String uci) {
    return act(
        "move", "matchId", turn.get("matchId"), "version", turn.get("version"), "moveUci", uci);
  }

  /** Plays the best candidate of the first waiting turn. */
  JsonNode moveBest() {
    JsonNode turn = turns().get(0);
    return move(turn, turn.at("/candidates/0/uci").asText()).ok();
  }

  JsonNode profile() {
    return client.get(PATH + "?agent=" + id).ok();
  }

  int points() {
    return profile().at("/progress/points").asInt();
  }

  JsonNode match(JsonNode id) {
    return client.get("/api/matches/" + id.asText()).ok();
  }
}
