package dev.tallystick.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Our rate and a yardstick's, taken one after the other so that both meet the same machine. */
record Round(double ours, double theirs) {
  double ratio() {
    return ours / theirs;
  }

  /** Warms both loads up, and then lets them take turns. */
  static List<Round> alternate(Bench bench, Load ours, Load theirs) throws Exception {
    ours.warmUp(bench.warmUp());
    theirs.warmUp(bench.warmUp());
    return take(
        bench.rounds(),
        () -> new Round(ours.perSecond(bench.round()), theirs.perSecond(bench.round())));
  }

  static List<Round> take(int count, Callable<Round> next) throws Exception {
    var rounds = new ArrayList<Round>();
    while (rounds.size() < count) {
      Round round = next.call();
      rounds.add(round);
      Bench.print(
          "  round %d: %,.0f against %,.0f, ratio %.3f",
          rounds.size(), round.ours, round.theirs, round.ratio());
    }
    return rounds;
  }

  static String summary(List<Round> rounds, String unit) {
    return Bench.text(
        "**%.2f** (%,.0f %s a second against %,.0f)",
        Bench.median(rounds, Round::ratio),
        Bench.median(rounds, Round::ours),
        unit,
        Bench.median(rounds, Round::theirs));
  }
}
