package dev.tallystick.scorecard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.game.Options;
import dev.tallystick.game.Run;
import dev.tallystick.signing.Json;
import dev.tallystick.testing.Bots;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Measures the two baselines of each game named, or of all, and prints them as lines of JSON. */
final class MeasureBaselines {
  private MeasureBaselines() {}

  public static void main(String[] games) {
    for (Baseline frozen : Baseline.all()) {
      if (games.length == 0 || List.of(games).contains(frozen.game())) {
        System.out.println(Json.text(measure(frozen)));
      }
    }
  }

  static Baseline measure(Baseline plan) {
    return new Baseline(
        plan.game(),
        plan.rules(),
        plan.ceiling(),
        plan.randomBoards(),
        meanMilli(plan, plan.randomBoards(), run -> Bots.random(run, run.seed())),
        plan.referenceBoards(),
        meanMilli(plan, plan.referenceBoards(), Bots::reference));
  }

  private static long meanMilli(Baseline plan, int boards, UnaryOperator<Run> player) {
    IntSummaryStatistics scores =
        IntStream.rangeClosed(1, boards)
            .parallel()
            .map(board -> player.apply(start(plan, "baseline", board)).result().score())
            .summaryStatistics();
    assertThat(scores.getMax()).as(plan.game()).isLessThanOrEqualTo(plan.ceiling());
    return Estimate.milli(scores.getAverage());
  }

  static Run start(Baseline game, String seed, int board) {
    return Run.start(
        game.solo(), Options.defaults(game.solo()), Suite.boardSeed(seed, game.game(), board));
  }
}
