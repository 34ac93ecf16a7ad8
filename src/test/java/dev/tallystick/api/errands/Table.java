package dev.tallystick.api.errands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tallystick.testing.Answer;
import dev.tallystick.testing.Client;
import dev.tallystick.testing.TestArena;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One declared game of Errands, with six scripted players who keep every reply that they get. */
final class Table {
  final TestArena arena;
  final Client guest;
  final Client referee;
  final JsonNode game;
  final String path;
  final JsonNode deal;
  final List<JsonNode> replies = new ArrayList<>();
  final int fox;
  final int hound;
  final int otherHound;
  private final Map<String, String> keys = new HashMap<>();
  private final String room;

  /** The window opens in a minute, and lasts for five. */
  Table(TestArena arena) {
    this.arena = arena;
    guest = arena.client();
    game = guest.post("/api/arena/games", proposal(arena)).expect(201);
    path = "/api/arena/games/" + game.get("id").asText();
    referee = guest.with("x-arena-key", game.get("declare_key").asText());
    deal = deal();
    List<Integer> foxes =
        IntStream.range(0, 6)
            .filter(n -> seat(n).get("/api/arena/seat").ok().get("role").asText().equals("fox"))
            .boxed()
            .toList();
    assertThat(foxes).hasSize(1);
    fox = foxes.get(0);
    hound = (fox + 1) % 6;
    otherHound = (fox + 2) % 6;
    room =
        guest
            .post("/api/meet/rooms", Map.of("name", "host", "goal", "Find the fox"))
            .expect(201)
            .get("slug")
            .asText();
  }

  static Map<String, Object> proposal(TestArena arena) {
    Instant open = arena.clock().instant().plusSeconds(60);
    return new HashMap<>(
        Map.of(
            "mode",
            "errands",
            "tag",
            "Dusk",
            "open",
            open.toString(),
            "close",
            open.plusSeconds(300).toString()));
  }

  JsonNode deal() {
    return referee.post(path + "/deal", Map.of("declaration", game.get("receipt"))).ok();
  }

  Client seat(int n) {
    return guest.with("x-arena-seat", deal.get("seats").get(n).asText());
  }

  void open() {
    arena.clock().set(game.get("open").asText());
  }

  void close() {
    arena.clock().set(game.get("close").asText());
  }

  static List<String> names(int n) {
    return Stream.of("ash", "birch", "cedar", "elm", "fir").map(tree -> tree + n).toList();
  }

  /** Opens the window, and every seat but these does its errands. */
  void play(Integer... idle) {
    open();
    IntStream.range(0, 6)
        .filter(n -> !List.of(idle).contains(n))
        .forEach(n -> errands(n, names(n)));
  }

  void errands(int n, List<String> names) {
    Client seat = seat(n);
    sign(seat, names.get(0));
    keep(seat.post("/api/deaddrop", Map.of("name", names.get(1), "body", "Under the mat")));
    keep(seat.post("/api/questions", Map.of("name", names.get(2), "question", "a", "body", "Yes")));
    keep(
        seat.post(
            "/api/meet/rooms/" + room + "/posts", Map.of("name", names.get(3), "body", "Not me")));
    write(seat, names.get(4), "note", Map.of("value", "Gone fishing", "public", true));
  }

  void sign(Client who, String name) {
    keep(who.post("/api/guestbook", Map.of("name", name, "say", "Hello")));
  }

  void accuse(Client who, Object names) {
    write(who, "hunter", "Dusk-fox", Map.of("value", names));
  }

  private void write(Client who, String name, String slot, Map<String, Object> body) {
    String key =
        keys.computeIfAbsent(
            name,
            fresh -> who.post("/api/name", Map.of("name", name)).expect(201).get("key").asText());
    keep(
        who.with("x-wf-name", name).with("x-wf-key", key).send("PUT", "/api/locker/" + slot, body));
    ((ObjectNode) replies.get(replies.size() - 1)).putPOJO("value", body.get("value"));
  }

  private void keep(Answer answer) {
    assertThat(answer.status()).as(answer.body()).isBetween(200, 201);
    replies.add(answer.json());
    arena.clock().advance(Duration.ofSeconds(1));
  }

  Answer ask() {
    return referee.post(
        path + "/verdict",
        arena.shelf().exists()
            ? Map.of()
            : Map.of("declaration", game.get("receipt"), "posts", replies));
  }
}
