package dev.tallystick.api.league;

import static dev.tallystick.api.league.Entrant.COLLECTOR;
import static dev.tallystick.api.league.Entrant.CUSTOM;
import static dev.tallystick.api.league.Entrant.PATH;
import static dev.tallystick.api.league.Entrant.STRATEGIST;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.testing.Answer;
import dev.tallystick.testing.TestArena;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CarriedTest {
  private final TestArena arena = new TestArena("--shelf", "none");
  private final Entrant agent = Entrant.create(arena, STRATEGIST);

  @AfterEach
  void close() {
    arena.close();
  }

  private static Answer enter(Entrant who, String challenge, Object standings) {
    return who.act("enter", "config", STRATEGIST, "challenge", challenge, "standings", standings);
  }

  @Test
  void standingsCarryAnAgentThroughTheCircuit() {
    Object standings = List.of();
    var points = new ArrayList<Integer>();
    for (String challenge : List.of("rookie", "tactics", "rival", "rookie")) {
      JsonNode run = enter(agent, challenge, standings).expect(201);
      assertThat(run.get("receipts"))
          .hasSize(2)
          .allSatisfy(receipt -> assertThat(arena.verify(receipt).valid()).isTrue());
      standings = run.get("standings");
      points.add(run.at("/progress/points").asInt());
    }
    assertThat(points).containsExactly(125, 300, 575, 575);
  }

  @Test
  void onlyTheAgentsOwnStandingsUnlock() {
    JsonNode standings = enter(agent, "rookie", List.of()).expect(201).get("standings");
    enter(agent, "tactics", List.of()).refused(409, "challenge_locked");
    enter(Entrant.create(arena, STRATEGIST), "tactics", standings).refused(409, "challenge_locked");
  }

  @Test
  void aDuelTakesTheOpponentsConfiguration() {
    JsonNode run =
        agent
            .act(
                "enter",
                "config",
                COLLECTOR,
                "challenge",
                "duel",
                "opponentConfig",
                Map.of("brain", "random", "mateGuard", false, "memory", "none", "label", "walk"))
            .expect(201);
    assertThat(run.at("/games/0/plies").asInt()).isEqualTo(37);
    assertThat(run.at("/progress/points").asInt()).isZero();
  }

  @Test
  void whatNeedsAShelfNamesTheCarriedWay() {
    assertThat(
            List.of(
                agent.enter("rookie"),
                agent.act("enter", "config", CUSTOM, "challenge", "rookie"),
                agent.act("release", "config", CUSTOM),
                agent.act("move"),
                agent.act("cancel"),
                agent.act("connect"),
                agent.client().get(PATH),
                agent.client().get(PATH + "?turns=1"),
                agent.client().get("/api/matches/" + agent.id())))
        .allSatisfy(
            answer ->
                assertThat(answer.expect(501).get("error").asText())
                    .contains("\"config\"", "\"standings\""));
  }

  @Test
  void aHouseBuildsWinIsNotThePlayers() {
    JsonNode run = enter(agent, "rookie", List.of()).expect(201);
    JsonNode profile =
        arena
            .client()
            .post("/api/standings", Map.of("receipts", run.get("receipts")))
            .ok()
            .at("/profiles/0");
    assertThat(profile.get("results").findValuesAsText("status")).contains("won");
    assertThat(profile.get("runs").asInt()).isEqualTo(2);
    assertThat(profile.get("wins").asInt()).isZero();
  }

  @Test
  void aMateOfThePlayersOwnIsTheirWin() {
    JsonNode mate =
        arena
            .client()
            .post(
                "/api/games/chess/submit",
                Map.of(
                    "options",
                    Map.of("fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"),
                    "actions",
                    List.of("a1a8")))
            .ok();
    JsonNode folded =
        arena
            .client()
            .post("/api/standings", Map.of("receipts", List.of(mate.get("receipt"))))
            .ok();
    assertThat(folded.at("/profiles/0/wins").asInt()).isOne();
  }
}
