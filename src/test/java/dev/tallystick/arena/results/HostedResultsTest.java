package dev.tallystick.arena.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.arena.players.Players;
import dev.tallystick.catalog.Catalog;
import dev.tallystick.proof.receipt.VerifiedReceipt;
import dev.tallystick.testing.Client;
import dev.tallystick.testing.Member;
import dev.tallystick.testing.Race;
import dev.tallystick.testing.Seat;
import dev.tallystick.testing.TestArena;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostedResultsTest {
  @AutoClose private final TestArena arena = new TestArena();
  private final Client guest = arena.client();

  private Client player(String name, String kind) {
    return guest.bearing(
        guest
            .post("/api/players", Map.of("name", name, "kind", kind))
            .expect(201)
            .get("token")
            .asText());
  }

  private static Map<String, JsonNode> fly(Client player, String mode) {
    return Map.of(
        "receipt", new Seat(player, "birb-flight", Map.of("mode", mode)).finish().get("receipt"));
  }

  private List<String> names(String query) {
    return guest
        .get("/api/leaderboard?game=birb-flight&" + query)
        .ok()
        .get("entries")
        .findValuesAsText("name");
  }

  @Test
  void onlyItsOwnerPublishesAFitReceiptAndOnlyOnce() {
    Client ada = player("Ada", "ai");
    var receipt = fly(ada, "free");
    assertThat(names("")).isEmpty();
    guest.post("/api/results", receipt).refused(401, "invalid_player_token");
    player("Bo", "ai").post("/api/results", receipt).refused(403, "not_the_owner");
    assertThat(Race.of(16, n -> ada.post("/api/results", receipt).status()))
        .containsOnly(200, 201)
        .containsOnlyOnce(201);
    assertThat(names("")).containsExactly("Ada");

    JsonNode classic =
        ada.post("/api/games/packet-run/submit", Map.of("actions", "UUUUUUURRRRRRR")).ok();
    ada.post("/api/results", Map.of("receipt", classic.get("receipt")))
        .refused(422, "not_publishable");
    JsonNode trial = ada.get("/api/games/birb-flight/trial").ok();
    JsonNode unfinished =
        ada.post(
                "/api/games/birb-flight/submit",
                Map.of("challengeToken", trial.get("challengeToken"), "actions", ""))
            .ok();
    ada.post("/api/results", Map.of("receipt", unfinished.get("receipt")))
        .refused(422, "not_finished");
  }

  @Test
  void aResultThatIsDamagedAfterItWasIndexedIsLeftOutOfEveryFigure(@TempDir Path data)
      throws IOException {
    Member ada;
    String best;
    try (var before = new TestArena(arena.ring(), arena.clock(), "--data", data.toString())) {
      ada = Member.enrol(before.client(), "Ada");
      ada.publish(before.client());
      ada.publish(before.client());
      best =
          before
              .client()
              .get("/api/leaderboard?game=birb-flight")
              .ok()
              .at("/entries/0/id")
              .asText();
    }
    try (var after = new TestArena(arena.ring(), arena.clock(), "--data", data.toString())) {
      after.shelf().loadIndexes();
      Files.writeString(data.resolve("shelf/results").resolve(best), "damaged");

      JsonNode board = after.client().get("/api/leaderboard?show=best&game=birb-flight").ok();

      assertThat(board.get("entries").findValuesAsText("rank")).containsExactly("1");
      assertThat(ada.profile(after.client()).ok().get("runs").asInt()).isOne();
      after.client().get("/api/results/" + best).refused(503, "damaged_record");
    }
  }

  @Test
  void periodsModesAndKindsRankApart() {
    for (String[] run :
        new String[][] {
          {"Old", "ai", "daily", "07"},
          {"Week", "ai", "daily", "08"},
          {"Free", "ai", "free", "14"},
          {"Today", "ai", "daily", "14"},
          {"Person", "human", "daily", "14"}
        }) {
      arena.clock().set("2026-03-" + run[3] + "T12:00:00Z");
      Client player = player(run[0], run[1]);
      player.post("/api/results", fly(player, run[2])).expect(201);
    }
    assertThat(names("period=daily")).containsExactly("Today");
    assertThat(names("period=daily&day=2026-03-07")).containsExactly("Old");
    assertThat(names("period=daily&mode=free")).containsExactly("Free");
    assertThat(names("period=daily&kind=human")).containsExactly("Person");
    assertThat(names("period=weekly")).containsExactlyInAnyOrder("Week", "Free", "Today");
    assertThat(names("period=all-time")).hasSize(4).startsWith("Old");
  }

  @Test
  void aDailyReplayOpensAtMidnight() {
    Client ada = player("Ada", "ai");
    JsonNode posted = ada.post("/api/results", fly(ada, "daily")).expect(201);
    assertThat(guest.get(posted.get("badgeUrl").asText()).body())
        .contains("Birb Flight 30", "rank #1");
    assertThat(
            guest
                .get("/api/players/" + posted.at("/entry/playerId").asText())
                .ok()
                .get("wins")
                .asInt())
        .isEqualTo(1);
    arena.clock().set("2026-03-14T23:59:59.999Z");
    guest.get(posted.get("url").asText()).refused(403, "day_not_over");
    arena.clock().set("2026-03-15T00:00:00Z");
    assertThat(guest.get(posted.get("url").asText()).ok().get("frames")).hasSize(20);
  }

  @Test
  void rotationEndsOldTokensAndRevocationEndsGames() {
    Client old = player("Ada", "ai");
    var game = new Seat(old, "signal-hunter", Map.of());
    Client renewed =
        guest.bearing(old.post("/api/players/me/rotate", null).ok().get("token").asText());
    old.post("/api/games/birb-flight/start", "{}").refused(401, "invalid_player_token");
    old.send("DELETE", "/api/players/me", null).refused(401, "invalid_player_token");
    game.move("pulse:0,0");
    renewed.post("/api/results", fly(renewed, "free")).expect(201);
    renewed.post("/api/players/me/revoke", null).ok();
    game.send(game.token(), "pulse:1,1").refused(401, "invalid_player_token");
    assertThat(names("")).containsExactly("Ada");
  }

  @Test
  void deletionLeavesOnlyATombstone() throws IOException {
    Client ada = player("Ada Unmistakable", "ai");
    var receipt = fly(ada, "daily");
    JsonNode posted = ada.post("/api/results", receipt).expect(201);
    new Seat(ada, "signal-hunter", Map.of()).move("pulse:0,0");
    String playerId = posted.at("/entry/playerId").asText();
    assertThat(arena.everyFile()).contains("Unmistakable", "sessions/sessions/");

    ada.send("DELETE", "/api/players/me", null).ok();
    assertThat(arena.everyFile())
        .doesNotContain("Unmistakable", "sessions/sessions/", "results/")
        .containsOnlyOnce(playerId);
    assertThat(names("")).isEmpty();
    guest.get("/api/players/" + playerId).refused(404, "unknown_player");
    guest.get(posted.get("url").asText()).refused(404, "unknown_result");
    ada.post("/api/results", receipt).refused(401, "invalid_player_token");
    ada.send("DELETE", "/api/players/me", null).ok();
  }

  @Test
  void aDeletionWinsAgainstASubmissionThatPassedItsCheck() throws IOException {
    Players.Enrolled ada = arena.services().players().enrol("Ada Unmistakable", "ai", "test");
    String receipt = fly(guest.bearing(ada.token()), "free").get("receipt").asText();
    guest.bearing(ada.token()).send("DELETE", "/api/players/me", null).ok();
    assertThatThrownBy(
            () ->
                arena
                    .services()
                    .results()
                    .publish(
                        VerifiedReceipt.check(
                            receipt, arena.ring().publicKeys(), Catalog.standard()),
                        ada.player()))
        .hasMessageContaining("deleted");
    assertThat(arena.everyFile()).doesNotContain("Unmistakable");
  }
}
