package dev.tallystick.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/** A player of the native API, with a client that bears their token. */
public record Member(String id, String name, String token) {
  public static Member enrol(Client guest, String name) {
    JsonNode made = guest.post("/api/players", Map.of("name", name)).expect(201);
    return new Member(made.get("playerId").asText(), name, made.get("token").asText());
  }

  /** Plays a drawn board to its end, and gives the body that would publish it. */
  public Map<String, JsonNode> play(Client guest) {
    return Map.of(
        "receipt", new Seat(guest.bearing(token), "birb-flight", Map.of()).finish().get("receipt"));
  }

  public Answer publish(Client guest, Map<String, JsonNode> played) {
    return guest.bearing(token).post("/api/results", played);
  }

  /** Plays and publishes, and gives the result's id. */
  public String publish(Client guest) {
    return publish(guest, play(guest)).expect(201).get("resultId").asText();
  }

  public Answer profile(Client guest) {
    return guest.get("/api/players/" + id);
  }

  public Answer delete(Client guest) {
    return guest.bearing(token).send("DELETE", "/api/players/me", null);
  }
}
