package dev.tallystick.api.league;

import static dev.tallystick.api.league.Entrant.COLLECTOR;
import static dev.tallystick.api.league.Entrant.CUSTOM;
import static dev.tallystick.api.league.Entrant.PATH;
import static dev.tallystick.api.league.Entrant.STRATEGIST;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tallystick.game.Sha256;
import dev.tallystick.testing.TestArena;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AgentsTest {
  private static final String NOBODY = "00000000-0000-4000-8000-000000000000";
  private final TestArena arena = new TestArena();

  @AfterEach
  void close() {
    arena.close();
  }

  @Test
  void aVersionHasTheDefaultsAndTheirHashAndNeverChanges() {
    Entrant first = Entrant.create(arena, COLLECTOR);
    JsonNode before = first.profile().at("/versions/0");
    String canonical =
        "{\"brain\":\"capture\",\"center\":false,\"depth\":1,\"label\":\"greedy\",\"mateGuard\":true,\"memory\":\"recent\",\"model\":\"\",\"notes\":\"\",\"prompt\":\"Choose the strongest legal move.\",\"safety\":false}";
    assertThat(before.get("config_hash").asText()).isEqualTo(Sha256.hex(canonical));

    Entrant second = first.release(CUSTOM);
    JsonNode versions = first.profile().get("versions");
    assertThat(versions.at("/0/id").asText()).isEqualTo(second.versionId());
    assertThat(versions.at("/0/number").asInt()).isEqualTo(2);
    assertThat(versions.get(1)).isEqualTo(before);
  }

  @Test
  void badFieldsAreRefusedByName() {
    Entrant agent = Entrant.create(arena, CUSTOM);
    Map.of(
            "{\"brain\":\"search\"}",
            "label",
            "{\"label\":\"x\"}",
            "brain",
            "{\"brain\":\"oracle\",\"label\":\"x\"}",
            "brain",
            "{\"brain\":\"search\",\"label\":\"x\",\"depth\":3}",
            "depth",
            "{\"brain\":\"search\",\"label\":\"x\",\"safety\":null}",
            "safety",
            "{\"brain\":\"search\",\"label\":\"x\",\"centre\":true}",
            "centre",
            "{\"brain\":\"search\",\"label\":\"x\",\"notes\":\"" + "n".repeat(1001) + "\"}",
            "notes")
        .forEach(
            (config, field) ->
                assertThat(
                        agent
                            .client()
                            .post(PATH, "{\"action\":\"release\",\"config\":" + config + "}")
                            .expect(400)
                            .get("error")
                            .asText())
                    .contains(field));
    agent.act("create", "name", "A", "config", CUSTOM).expect(400);
    agent.act("create", "name", "A".repeat(31), "config", CUSTOM).expect(400);
    agent.act("create", "name", "A".repeat(30), "config", CUSTOM).expect(201);
    agent.act("resign").refused(400, "bad_field");
    assertThat(agent.profile().get("versions")).hasSize(1);
  }

  @Test
  void ownersCallsNeedTheToken() {
    var guest = new Entrant(arena.client(), NOBODY, NOBODY);
    for (String action : List.of("release", "enter", "move", "cancel", "connect")) {
      guest.act(action).refused(401, "invalid_player_token");
    }
    guest.client().get(PATH + "?turns=1").refused(401, "invalid_player_token");
    guest.client().get(PATH + "?agent=" + NOBODY).refused(404, "unknown_agent");
    guest.client().get("/api/matches/no-such-id").refused(404, "unknown_match");
  }

  @Test
  void aForkTakesWhatItLeavesOutFromItsParent() {
    Entrant parent = Entrant.create(arena, STRATEGIST);
    Entrant child = Entrant.create(arena, CUSTOM);
    child
        .act("release", "forkOf", parent.versionId(), "config", Map.of("center", false))
        .expect(201);
    JsonNode fork = child.profile().at("/versions/0");
    ObjectNode expected = parent.profile().at("/versions/0/config").deepCopy();
    assertThat(fork.get("config")).isEqualTo(expected.put("center", false));
    assertThat(fork.get("forked_from").asText()).isEqualTo(parent.versionId());
    child.act("release", "forkOf", NOBODY).refused(404, "unknown_version");
  }

  @Test
  void aConnectionShowsForThirtySeconds() {
    Entrant agent = Entrant.create(arena, CUSTOM);
    agent
        .act("connect", "versionIds", List.of(Entrant.create(arena, CUSTOM).versionId()))
        .refused(403, "not_your_version");
    assertThat(
            agent
                .act("connect", "versionIds", List.of(agent.versionId()))
                .ok()
                .get("expiresInSeconds")
                .asInt())
        .isEqualTo(30);
    assertThat(agent.profile().at("/connected/0").asText()).isEqualTo(agent.versionId());
    arena.clock().advance(Duration.ofSeconds(31));
    assertThat(agent.profile().get("connected")).isEmpty();
  }

  @Test
  void theListIsPagedWithTheMostPointsFirst() {
    IntStream.range(0, 50).forEach(each -> Entrant.create(arena, CUSTOM));
    arena.clock().advance(Duration.ofSeconds(1));
    Entrant last = Entrant.create(arena, COLLECTOR);
    assertThat(arena.client().get(PATH + "?page=2").ok().at("/agents/0/id").asText())
        .isEqualTo(last.id());
    last.enter("rookie").expect(201);

    JsonNode list = arena.client().get(PATH).ok();
    assertThat(list.get("agents")).hasSize(50);
    assertThat(list.get("total").asInt()).isEqualTo(51);
    assertThat(list.at("/agents/0/id").asText()).isEqualTo(last.id());
    assertThat(list.get("challenges").findValuesAsText("bonus"))
        .containsExactly("100", "150", "250");
  }

  @Test
  void deletionLeavesNothingOfTheAgentAndFreesItsRatings() throws IOException {
    Entrant leaver =
        Entrant.create(
            arena, Map.of("brain", "random", "mateGuard", false, "label", "private-label"));
    Entrant stayer = Entrant.create(arena, STRATEGIST);
    JsonNode own = leaver.enter("rookie").expect(201);
    JsonNode duel = stayer.duel(leaver).expect(201);
    assertThat(arena.client().get(PATH).ok().at("/ratings/top/0/version/id").asText())
        .isEqualTo(stayer.versionId());

    leaver.client().send("DELETE", "/api/players/me", null).ok();
    arena.client().get(PATH + "?agent=" + leaver.id()).expect(404);
    arena.client().get("/api/matches/" + own.at("/ids/0").asText()).expect(404);
    stayer.duel(leaver).refused(404, "unknown_version");
    assertThat(stayer.match(duel.at("/ids/0")).at("/black/name").asText()).isEqualTo("deleted");
    JsonNode list = arena.client().get(PATH).ok();
    assertThat(list.get("agents")).hasSize(1);
    assertThat(list.at("/ratings/top")).isEmpty();
    assertThat(arena.everyFile()).doesNotContain("private-label", own.get("runId").asText());
  }

  @Test
  void aNameThatIsTakenDownIsShownNowhere() {
    Entrant agent = Entrant.create(arena, COLLECTOR);
    JsonNode run = agent.enter("rookie").expect(201);
    arena.services().players().blockedNames().block("Ada");
    arena.services().players().stripName("Ada");
    assertThat(
            List.of(agent.profile(), agent.match(run.at("/ids/0")), arena.client().get(PATH).ok())
                .toString())
        .doesNotContain("Ada");
    agent.act("create", "name", "ADA", "config", CUSTOM).refused(403, "name_blocked");
  }
}
