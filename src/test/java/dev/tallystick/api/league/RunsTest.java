package dev.tallystick.api.league;

import static dev.tallystick.api.league.Entrant.COLLECTOR;
import static dev.tallystick.api.league.Entrant.CUSTOM;
import static dev.tallystick.api.league.Entrant.PATH;
import static dev.tallystick.api.league.Entrant.STRATEGIST;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.signing.Json;
import dev.tallystick.testing.Answer;
import dev.tallystick.testing.Race;
import dev.tallystick.testing.TestArena;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RunsTest {
  private final TestArena arena = new TestArena();

  @AfterEach
  void close() {
    arena.close();
  }

  @Test
  void captureFirstPlaysTheReferenceGameWithinItsEntry() {
    Entrant agent = Entrant.create(arena, COLLECTOR);
    JsonNode id = agent.enter("rookie").expect(201).at("/ids/0");
    JsonNode match = agent.match(id);
    assertThat(match.get("moves")).hasSize(37);
    assertThat(match.at("/frames/37").asText())
        .isEqualTo("5R1k/q2Q4/P1p5/8/6PP/4P2B/1PP1PP2/1NB1K2R b K - 2 19");
    assertThat(match.get("result"))
        .isEqualTo(Json.tree(Map.of("kind", "win", "reason", "checkmate", "winner", "white")));

    Answer pgn = arena.client().get("/api/matches/" + id.asText() + "?format=pgn");
    assertThat(pgn.body())
        .isEqualTo(match.get("pgn").asText())
        .contains("[White \"Ada v1\"]", "# 1-0");
    assertThat(pgn.header("Content-Disposition")).startsWith("attachment");
    assertThat(agent.points()).isEqualTo(125);
  }

  @Test
  void receiptsVerifyStayTheSameAndGoOnlyToTheirOwner() {
    Entrant agent = Entrant.create(arena, COLLECTOR);
    JsonNode run = agent.enter("rookie").expect(201);
    assertThat(run.get("receipts"))
        .hasSize(2)
        .allSatisfy(receipt -> assertThat(arena.verify(receipt).valid()).isTrue());

    arena.clock().advance(Duration.ofDays(2));
    String path = PATH + "?run=" + run.get("runId").asText();
    assertThat(agent.client().get(path).ok()).isEqualTo(run);
    Entrant.create(arena, CUSTOM).client().get(path).refused(404, "unknown_run");
    assertThat(agent.profile().toString() + agent.match(run.at("/ids/0")))
        .doesNotContain(run.at("/receipts/0").asText());
  }

  @Test
  void clearingAgainWithAnyVersionAddsNothing() {
    Entrant agent = Entrant.create(arena, COLLECTOR);
    agent.enter("rookie").expect(201);
    agent.enter("rookie").expect(201);
    JsonNode latest = agent.release(STRATEGIST).enter("rookie").expect(201);
    JsonNode profile = agent.profile();
    assertThat(profile.get("runs")).hasSize(3);
    assertThat(profile.at("/runs/0/id")).isEqualTo(latest.get("runId"));
    assertThat(profile.at("/runs/0/games/0/result/winner").asText()).isEqualTo("white");
    assertThat(agent.points()).isEqualTo(125);
  }

  @Test
  void winningOneGameAndCancellingAddsNothing() {
    Entrant house = Entrant.create(arena, COLLECTOR);
    house.enter("rookie").expect(201);
    Entrant agent = house.release(CUSTOM);
    JsonNode runId = agent.enter("tactics").expect(201).get("runId");
    agent.moveBest();
    JsonNode waiting = agent.turns().get(0);
    Entrant.create(arena, CUSTOM).act("cancel", "runId", runId).refused(404, "unknown_run");
    agent.act("cancel", "runId", runId, "reason", "The policy threw.").ok();
    agent.act("cancel", "runId", runId).ok();

    JsonNode run = agent.profile().at("/runs/0");
    assertThat(run.get("games").findValuesAsText("kind"))
        .containsExactly("win", "pending_adjudication");
    assertThat(run.get("cancel_reason").asText()).isEqualTo("The policy threw.");
    assertThat(agent.points()).isEqualTo(125);
    assertThat(agent.client().get(PATH + "?run=" + runId.asText()).ok().get("receipts")).isEmpty();
    agent.move(waiting, "g3g2").refused(409, "game_over");
    agent.enter("rival").refused(409, "challenge_locked");
  }

  @Test
  void aGameStoppedAtThePlyCapStillCompletesItsRun() {
    Entrant house = Entrant.create(arena, COLLECTOR);
    house.enter("rookie").expect(201);
    Entrant agent = house.release(CUSTOM);
    JsonNode runId = agent.enter("tactics").expect(201).get("runId");
    agent.move(agent.turns().get(0), "g6g1").ok();
    assertThat(agent.moveBest().get("receipts"))
        .hasSize(2)
        .allSatisfy(receipt -> assertThat(arena.verify(receipt).valid()).isTrue());
    agent.act("cancel", "runId", runId).ok();
    assertThat(agent.profile().at("/runs/0/games/0/result/reason").asText()).isEqualTo("ply_limit");
    assertThat(agent.points()).isEqualTo(150);
  }

  @Test
  void entriesAreRefusedAsTheProtocolSays() {
    Entrant agent = Entrant.create(arena, COLLECTOR);
    Entrant other = Entrant.create(arena, CUSTOM);
    agent
        .act("enter", "versionId", other.versionId(), "challenge", "rookie")
        .refused(403, "not_your_version");
    agent.enter("tactics").refused(409, "challenge_locked");
    agent.enter("boss").refused(400, "bad_field");
    agent.enter("duel").refused(400, "missing_field");
    agent.duel(other).refused(400, "external_opponent");
    agent
        .act("enter", "versionId", agent.versionId(), "challenge", "duel", "opponentId", other.id())
        .refused(404, "unknown_version");
    assertThat(agent.profile().get("runs")).isEmpty();
    agent.duel(agent.release(STRATEGIST)).expect(201);
    assertThat(agent.points()).isZero();
  }

  @Test
  void aMoveIsTakenOnlyFromItsOwnerInItsTurnAndByTheRules() {
    Entrant agent = Entrant.create(arena, CUSTOM);
    agent.enter("rookie").expect(201);
    JsonNode turns = agent.turns();
    assertThat(turns.findValuesAsText("version")).containsExactly("0", "1");
    JsonNode turn = turns.get(0);
    assertThat(turn.get("candidates")).hasSize(20);

    Entrant stranger = Entrant.create(arena, CUSTOM);
    assertThat(stranger.turns()).isEmpty();
    stranger.move(turn, "e2e4").refused(403, "not_your_turn");
    agent.move(turn, "e2e5").expect(422);
    agent.move(turn, "e2e4 d2d4").expect(422);
    agent.move(turn, "").expect(422);
    agent.move(turn, "e2e4").ok();
    agent.move(turn, "e2e4").refused(409, "stale_version");
    assertThat(agent.turns().at("/0/historyUci")).hasSize(2);
  }

  @Test
  void ofMovesAtOnceForOneTurnOneIsTaken() {
    Entrant agent = Entrant.create(arena, CUSTOM);
    agent.enter("rookie").expect(201);
    JsonNode turn = agent.turns().get(0);
    List<Integer> statuses =
        Race.of(8, each -> agent.move(turn, turn.get("legalMoves").get(each).asText()).status());
    assertThat(statuses).containsOnly(200, 409).containsOnlyOnce(200);
    assertThat(agent.turns().at("/0/historyUci/0"))
        .isEqualTo(turn.get("legalMoves").get(statuses.indexOf(200)));
  }

  @Test
  void aRunExpiresAtThirtyMinutesAndNamesTheBuildWhoseTurnItWas() {
    Entrant first = Entrant.create(arena, CUSTOM);
    Entrant second = first.release(CUSTOM);
    first.duel(second).expect(201);
    arena.clock().advance(Duration.ofMinutes(30).minusMillis(1));
    first.moveBest();
    JsonNode turn = first.turns().get(0);
    assertThat(turn.get("versionId").asText()).isEqualTo(second.versionId());
    first.moveBest();

    arena.clock().advance(Duration.ofMillis(1));
    assertThat(first.turns()).isEmpty();
    JsonNode run = first.profile().at("/runs/0");
    assertThat(run.get("status").asText()).isEqualTo("expired");
    assertThat(run.get("games").findValuesAsText("timed_out"))
        .containsExactly(first.versionId(), second.versionId());

    // A replica whose clock is behind must not play on.
    arena.clock().advance(Duration.ofSeconds(-5));
    first
        .act("move", "matchId", turn.get("matchId"), "version", 2, "moveUci", "g1f3")
        .refused(409, "game_over");
    first.enter("rookie").expect(201);
  }
}
