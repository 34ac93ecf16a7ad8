package dev.tallystick.game.circuitgarden;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tallystick.game.Game;
import dev.tallystick.game.Notation;
import dev.tallystick.game.Options;
import dev.tallystick.game.Result;
import dev.tallystick.game.Run;
import dev.tallystick.game.Status;
import dev.tallystick.game.Step;
import dev.tallystick.signing.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CircuitGardenTest {
  private static final CircuitGarden GAME = new CircuitGarden();
  private static final Options OPTIONS = Options.defaults(GAME);

  /** A comb, whose last tile faces west and needs one rotation to face north. */
  private static final Wiring NEARLY_DONE =
      new Wiring(List.of(6, 14, 14, 12, 5, 5, 5, 5, 5, 5, 5, 5, 1, 1, 1, 8));

  private static Garden withBudget(int budget) {
    return new Garden(NEARLY_DONE, budget, List.of());
  }

  private static Garden after(Garden garden, String action) {
    return ((Step.Taken<Garden>) GAME.step(garden, action)).state();
  }

  @Test
  void aRotationIsClockwiseAndCostsOneEnergy() throws Exception {
    GardenView view = GAME.view(after(withBudget(5), "rotate:3"));
    assertThat(view.tiles().get(3)).isEqualTo(9);
    assertThat(view.energy()).isEqualTo(4);
    assertThat(view.budget()).isEqualTo(5);
    assertThat(view.history()).containsExactly(3);
    assertThat(view.plants()).containsExactly(12, 13, 14, 15);
    assertThat(view.powered()).containsExactly(0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 13, 14);
    assertThat(view.picture()).startsWith(" 0*-ES-   1*-ESW   2*-ESW   3*N--W\n");
    assertThat(new ObjectMapper().readValue(Json.text(view), GardenView.class)).isEqualTo(view);
  }

  @Test
  void theClassicBoardIsTheOneThatTheRulesPageDeals() {
    GardenView view = GAME.view(GAME.start(Game.CLASSIC, OPTIONS));
    assertThat(view.tiles()).containsExactly(12, 2, 1, 8, 13, 1, 11, 3, 3, 14, 11, 12, 8, 7, 1, 2);
    assertThat(view.budget()).isEqualTo(36);
  }

  @Test
  void edgesDoNotWrap() {
    var wiring = new Wiring(Collections.nCopies(16, 10));
    assertThat(wiring.powered()).containsExactly(0, 1, 2, 3);
  }

  @ParameterizedTest
  @CsvSource({
    "5,rotate:15,WON,1100",
    "1,rotate:15,WON,1000",
    "1,rotate:0,LOST,0",
    "2,rotate:0,PLAYING,0"
  })
  void scoresAsPublished(int budget, String action, Status status, int score) {
    Result result = GAME.results(after(withBudget(budget), action)).get(0);
    assertThat(result.status()).isEqualTo(status);
    assertThat(result.score()).isEqualTo(score);
  }

  @Test
  void readsTypedActionsWithoutGuessing() {
    Notation notation = GAME.notation(OPTIONS);
    assertThat(notation.read("Rotate: 15,rotate D1; ROTATE:a2"))
        .containsExactly("rotate:15", "rotate:3", "rotate:4");
    assertThat(notation.read("rotate:16 rotate:1.5 rotate:-1 rotate:A12 rotate:99999999999"))
        .doesNotContainAnyElementsOf(notation.alphabet());
  }

  @Test
  void everyBoardStartsUnsolvedAndCanBeWonWithinItsBudget() {
    assertThat(GAME.longestTape(OPTIONS)).isEqualTo(54);
    for (int board = 0; board < 2000; board++) {
      Run run = Run.start(GAME, OPTIONS, "board-" + board);
      var view = (GardenView) run.view();
      assertThat(run.isOver()).isFalse();
      assertThat(view.budget()).isLessThanOrEqualTo(54);
      Run.Played played = run.play(GAME.reference(view));
      assertThat(played.ignored()).isZero();
      assertThat(played.whole().result().status()).isEqualTo(Status.WON);
    }
  }

  @Test
  void theReferenceTakesTheFewestRotationsOverEverySpanningTree() {
    List<int[]> trees = spanningTrees();
    // The number of spanning trees of the 4 by 4 grid: OEIS A007341.
    assertThat(trees.size()).isEqualTo(100_352);
    int boardsWithAChoice = 0;
    // Few boards have solutions of different lengths, so some that do join the first fifty.
    IntStream withAChoice = IntStream.of(242, 677, 706, 1472, 2062, 2553, 2773, 3083);
    for (int board : IntStream.concat(IntStream.range(0, 50), withAChoice).toArray()) {
      GardenView view = GAME.view(GAME.start("board-" + board, OPTIONS));
      IntSummaryStatistics solutions =
          trees.stream()
              .mapToInt(tree -> rotationsToCover(view.tiles(), tree))
              .filter(rotations -> rotations >= 0)
              .summaryStatistics();
      assertThat(GAME.reference(view)).hasSize(solutions.getMin());
      boardsWithAChoice += solutions.getMax() > solutions.getMin() ? 1 : 0;
    }
    assertThat(boardsWithAChoice).isEqualTo(8);
  }

  /** The rotations that give every tile the ports which a tree needs, or -1 if none do. */
  private static int rotationsToCover(List<Integer> tiles, int[] tree) {
    int rotations = 0;
    for (int cell = 0; cell < 16; cell++) {
      int turns = 0;
      for (int tile = tiles.get(cell); (tile & tree[cell]) != tree[cell]; tile = tile * 2 % 15) {
        if (++turns == 4) {
          return -1;
        }
      }
      rotations += turns;
    }
    return rotations;
  }

  private static List<int[]> spanningTrees() {
    var trees = new ArrayList<int[]>();
    extend(0, new int[16], IntStream.range(0, 16).toArray(), 0, trees);
    return trees;
  }

  /** Wire 2n leads east from cell n, and wire 2n + 1 leads south. */
  private static void extend(
      int firstWire, int[] ports, int[] groups, int laid, List<int[]> trees) {
    if (laid == 15) {
      trees.add(ports);
      return;
    }
    for (int wire = firstWire; wire + 15 - laid <= 30; wire++) {
      int from = wire / 2;
      boolean east = wire % 2 == 0;
      int to = from + (east ? 1 : 4);
      if ((east ? from % 4 < 3 : to < 16) && groups[from] != groups[to]) {
        int[] wired = ports.clone();
        wired[from] |= east ? 2 : 4;
        wired[to] |= east ? 8 : 1;
        int[] merged = groups.clone();
        for (int cell = 0; cell < 16; cell++) {
          merged[cell] = groups[cell] == groups[to] ? groups[from] : groups[cell];
        }
        extend(wire + 1, wired, merged, laid + 1, trees);
      }
    }
  }
}
