package dev.tallystick.game.mazeflyer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tallystick.game.Game;
import dev.tallystick.game.Options;
import dev.tallystick.game.Result;
import dev.tallystick.game.RuleFiles;
import dev.tallystick.game.Run;
import dev.tallystick.game.Status;
import dev.tallystick.game.View;
import dev.tallystick.signing.Json;
import dev.tallystick.testing.Bots;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MazeFlyerTest {
  private static final MazeFlyer GAME = new MazeFlyer();

  private static Run start(String seed) {
    return Run.start(GAME, Options.defaults(GAME), seed);
  }

  private static Run byReference(String seed) {
    Run run = start(seed);
    while (!run.isOver()) {
      run = run.play(GAME.reference((MazeView) run.view())).whole();
    }
    return run;
  }

  private static void flood(char[] tiles, int cell) {
    if (tiles[cell] != '#') {
      tiles[cell] = '#';
      List.of(-15, 15, -1, 1).forEach(step -> flood(tiles, cell + step));
    }
  }

  @Test
  void everySeedHasItsOwnConnectedMazeWithLoopsAndNoDeadEnd() {
    var walls = new HashSet<String>();
    for (int seed = 0; seed < 300; seed++) {
      String tiles = String.join("", ((MazeView) start("maze-" + seed).view()).board());
      assertThat(walls.add(tiles.replace('o', '.'))).isTrue();
      assertThat(tiles.chars().filter(tile -> tile == 'o').count()).isEqualTo(4);
      assertThat(IntStream.range(0, 225).filter(cell -> tiles.charAt(cell) != '#'))
          .allMatch(
              cell ->
                  IntStream.of(-15, 15, -1, 1)
                          .filter(step -> tiles.charAt(cell + step) != '#')
                          .count()
                      >= 2);
      char[] unreached = tiles.toCharArray();
      flood(unreached, 112);
      assertThat(new String(unreached)).isEqualTo("#".repeat(225));
    }
  }

  @Test
  void theRulesPageShowsTheClassicBoard() {
    assertThat(RuleFiles.page(GAME.about()))
        .contains(String.join("\n", ((MazeView) start(Game.CLASSIC).view()).board()));
  }

  @Test
  void theReferenceSurvivesAndClearsTheMazeWhereRandomPlayDies() {
    for (int seed = 0; seed < 5; seed++) {
      Result result = byReference("maze-" + seed).result();
      assertThat(result.status()).isEqualTo(Status.WON);
      assertThat(result.breakdown().number("powerPellets")).isGreaterThan(8);
      assertThat(Bots.random(start("maze-" + seed), "player").result().status())
          .isEqualTo(Status.LOST);
    }
  }

  @Test
  void aSmallViewPredictsTheNextAndAWholeTapeFitsABody() throws Exception {
    Run run = byReference(Game.CLASSIC);
    assertThat(Json.text(run.actions()).length()).isLessThan(16 * 1024);
    var mapper = new ObjectMapper();
    View before = run.initialView();
    List<View> frames = run.frames();
    for (int turn = 0; turn < 600; turn++) {
      String json = Json.text(before);
      assertThat(json.length()).isLessThan(700);
      MazeView seen = mapper.readValue(json, MazeView.class);
      Heading move = Heading.valueOf(run.actions().get(turn).toUpperCase(Locale.ROOT));
      MazeView predicted = Chase.seenIn(seen).after(move).view();
      MazeView next = (MazeView) frames.get(turn);
      assertThat(predicted).usingRecursiveComparison().ignoringFields("score").isEqualTo(next);
      assertThat(seen.score() + predicted.score()).isEqualTo(next.score());
      before = next;
    }
  }
}
