package dev.tallystick.api.league;

import static dev.tallystick.api.league.Entrant.COLLECTOR;
import static dev.tallystick.api.league.Entrant.CUSTOM;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.testing.Race;
import dev.tallystick.testing.TestArena;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CapacityTest {
  @Test
  void anAgentHasOneRunAtATime() {
    try (var arena = new TestArena()) {
      Entrant agent = Entrant.create(arena, CUSTOM);
      assertThat(Race.of(6, each -> agent.enter("rookie").status()))
          .containsOnly(201, 429)
          .containsOnlyOnce(201);
      agent
          .act(
              "cancel", "runId", agent.enter("rookie").refused(429, "run_in_progress").get("runId"))
          .ok();
      agent.enter("rookie").expect(201);
    }
  }

  @Test
  void twelveGamesAreActiveAtOnceUntilSomeExpire() {
    try (var arena = new TestArena()) {
      List<Entrant> agents = Stream.generate(() -> Entrant.create(arena, CUSTOM)).limit(9).toList();
      List<Integer> statuses = Race.of(9, each -> agents.get(each).enter("rookie").status());
      assertThat(Collections.frequency(statuses, 201)).isEqualTo(6);
      Entrant waiting = agents.get(statuses.indexOf(429));
      waiting.enter("rookie").refused(429, "league_full");
      arena.clock().advance(Duration.ofMinutes(30));
      waiting.enter("rookie").expect(201);
    }
  }

  @Test
  void theDaysGamesComeBackAtMidnight() {
    try (var arena = new TestArena("--limit", "league-daily-games=4")) {
      arena.clock().set("2030-01-01T23:59:00Z");
      Entrant agent = Entrant.create(arena, COLLECTOR);
      agent.enter("rookie").expect(201);
      agent.enter("tactics").expect(201);
      assertThat(agent.enter("rival").refused(429, "daily_games_used").get("retryAfter").asInt())
          .isEqualTo(60);
      arena.clock().advance(Duration.ofMinutes(1));
      agent.enter("rival").expect(201);
    }
  }

  @Test
  void anAgentHasFortyVersions() {
    try (var arena = new TestArena()) {
      Entrant agent = Entrant.create(arena, CUSTOM);
      IntStream.range(1, 38).forEach(each -> agent.release(CUSTOM));
      assertThat(Race.of(4, each -> agent.act("release", "config", CUSTOM).status()))
          .containsExactlyInAnyOrder(201, 201, 429, 429);
      assertThat(agent.profile().get("versions")).hasSize(40);
    }
  }

  @Test
  void aFullShelfRefusesAgentsAndRunsAndHoldsNoPlaceForThem() {
    try (var arena = new TestArena("--limit", "league-agents=1", "--limit", "league-runs=1")) {
      Entrant agent = Entrant.create(arena, COLLECTOR);
      agent.act("create", "name", "Bob", "config", CUSTOM).refused(503, "shelf_full");
      agent.enter("rookie").expect(201);
      agent.enter("rookie").refused(503, "shelf_full");
      agent.enter("rookie").refused(503, "shelf_full");
    }
  }

  @Test
  void aRefusedAgentLeavesNoPlayer() {
    try (var arena = new TestArena("--limit", "league-agents=1", "--limit", "players=2")) {
      Entrant.create(arena, COLLECTOR)
          .act("create", "name", "Bob", "config", CUSTOM)
          .refused(503, "shelf_full");
      arena.client().post("/api/players", Map.of("name", "Cleo")).expect(201);
    }
  }
}
