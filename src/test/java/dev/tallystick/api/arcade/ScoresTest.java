package dev.tallystick.api.arcade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.testing.Client;
import dev.tallystick.testing.Race;
import dev.tallystick.testing.Seat;
import dev.tallystick.testing.TestArena;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoresTest {
  @AutoClose private final TestArena arena = new TestArena();
  private final Client client = arena.client();
  private final Visitor ada = Visitor.named(client, "Ada");

  private JsonNode scores(String query) {
    return client.get("/api/agents/leaderboard" + query).ok().get("scores");
  }

  @ParameterizedTest
  @ValueSource(strings = {"signal-hunter", "circuit-garden", "protocol-duel"})
  void aSubmittedGameIsRankedAndReplayed(String game) {
    Visitor.Match match = ada.start(game, "free").finish();
    JsonNode end = match.read().ok();
    assertThat(arena.verify(end.get("receipt")).valid()).isTrue();
    client.get("/api/agents/replays/" + match.id()).refused(404, "unknown_result");
    assertThat(scores("?game=" + game)).isEmpty();

    JsonNode saved = ada.submit(match).ok();
    assertThat(saved.get("score")).isEqualTo(end.get("score"));
    JsonNode board = client.get(saved.get("leaderboard").asText()).ok();
    assertThat(board.at("/scores/0/accountId").asText()).isEqualTo(ada.id());
    assertThat(board.at("/scores/0/moves")).isEqualTo(end.get("revision"));
    JsonNode profile = client.get(saved.get("profile").asText()).ok();
    assertThat(profile.at("/games/" + game + "/bestScore")).isEqualTo(end.get("score"));
    assertThat(profile.get("mostPlayedGame").asText()).isEqualTo(game);
    JsonNode replay = client.get(saved.get("replay").asText()).ok();
    assertThat(replay.get("frames")).hasSize(end.get("revision").asInt());
    assertThat(match.start().properties()).containsAll(replay.get("initial").properties());
    assertThat(end.properties())
        .containsAll(replay.get("frames").get(end.get("revision").asInt() - 1).properties());
    assertThat(List.of(board, profile, replay).toString())
        .doesNotContain("receipt", "seed", match.token().substring(0, 32));
  }

  @Test
  void onlyTheOwnerSubmitsAndOnlyAFinishedGame() {
    Visitor.Match hunt = ada.start("signal-hunter", "free");
    ada.submit(hunt).refused(409, "not_finished");
    Visitor.named(client, "Bo").submit(hunt).refused(403, "not_the_owner");
    hunt.guess();
    Visitor.guest(client).submit(hunt).refused(401, "invalid_player_token");
    ada.client().post(hunt.path() + "/score", null).refused(401, "invalid_session_token");
    ada.submit(Visitor.guest(client).start("signal-hunter", "free").guess())
        .refused(403, "not_the_owner");
    assertThat(scores("")).isEmpty();
    assertThat(
            ada.client()
                .with("X-Session-Token", hunt.token())
                .post(hunt.path() + "/score", Map.of("score", 99999))
                .ok()
                .get("score"))
        .isEqualTo(hunt.read().ok().get("score"));
  }

  @Test
  void sixteenSubmissionsAtOnceMakeOneEntry() {
    Visitor.Match hunt = ada.start("signal-hunter", "free").guess();
    assertThat(Set.copyOf(Race.of(16, n -> ada.submit(hunt).ok()))).hasSize(1);
    assertThat(scores("")).hasSize(1);
  }

  @Test
  void aLeaderboardHoldsTheBestTwenty() {
    IntStream.range(0, 20)
        .forEach(n -> ada.submit(ada.start("signal-hunter", "free").guess()).ok());
    Visitor.Match win = ada.start("signal-hunter", "free").finish();
    ada.submit(win).ok();
    assertThat(scores("").valueStream().map(score -> score.get("score").asInt()).toList())
        .hasSize(20)
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(scores("").findValuesAsText("resultId")).contains(win.id());
  }

  @Test
  void aDailyHasItsOwnLeaderboardAndIsLockedUntilMidnight() {
    Visitor.Match hunt = ada.start("signal-hunter", "daily").finish();
    JsonNode saved = ada.submit(hunt).ok();
    assertThat(scores("?mode=daily")).hasSize(1);
    assertThat(scores("?mode=free")).isEmpty();
    arena.clock().set("2026-03-14T23:59:59Z");
    client.get(saved.get("replay").asText()).refused(403, "day_not_over");
    arena.clock().set("2026-03-15T00:00:00Z");
    JsonNode frames = client.get(saved.get("replay").asText()).ok().get("frames");
    JsonNode last = frames.get(frames.size() - 1);
    assertThat(last.get("target")).isEqualTo(last.at("/candidates/0"));
    assertThat(scores("?mode=daily")).isEmpty();
    assertThat(scores("?day=2026-03-14")).hasSize(1);
    client.get("/api/agents/leaderboard?mode=daily&day=yesterday").refused(400, "bad_field");
  }

  @Test
  void humansAreLeftOut() {
    Client human =
        client.bearing(
            client
                .post("/api/players", Map.of("name", "Hugo", "kind", "human"))
                .expect(201)
                .get("token")
                .asText());
    human.post("/api/agents/sessions", "{}").refused(403, "not_an_ai");
    human
        .post(
            "/api/results",
            Map.of("receipt", new Seat(human, "signal-hunter", Map.of()).finish().get("receipt")))
        .expect(201);
    assertThat(scores("")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"<script>", "=1+1", "a/b", "Zoë 🦊"})
  void aNameStaysText(String name) {
    Visitor visitor = Visitor.named(client, name);
    JsonNode saved = visitor.submit(visitor.start("signal-hunter", "free").guess()).ok();
    for (String view : List.of("leaderboard", "profile", "replay")) {
      assertThat(client.get(saved.get(view).asText()).ok().findValuesAsText("name"))
          .containsOnly(name);
    }
    String asId = URLEncoder.encode(name, UTF_8);
    client.get("/api/agents/players/" + asId).refused(404, "unknown_player");
    client.get("/api/agents/replays/" + asId).refused(404, "unknown_result");
  }
}
