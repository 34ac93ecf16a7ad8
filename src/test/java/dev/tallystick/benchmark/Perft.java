package dev.tallystick.benchmark;

import dev.tallystick.game.chess.Boards;
import dev.tallystick.game.chess.Position;
import dev.tallystick.testing.Ran;
import dev.tallystick.testing.Tools;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Our move generator against chess.js's, on the same positions. */
final class Perft implements Measure {
  private static final int DEPTH = 4;
  private static final List<String> FENS = List.of(Position.START.fen(), Boards.KIWIPETE);

  private record Pass(long count, long nanos) {
    double perSecond() {
      return count * 1e9 / nanos;
    }
  }

  private record Round(double ours, double theirs) {
    double ratio() {
      return ours / theirs;
    }
  }

  @Override
  public String name() {
    return "perft";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var rounds = new ArrayList<Round>();
    while (rounds.size() < bench.rounds()) {
      ours();
      Pass ours = ours();
      Pass theirs = theirs();
      if (ours.count() != theirs.count()) {
        throw new IOException("We count " + ours.count() + ", and chess.js " + theirs.count());
      }
      rounds.add(new Round(ours.perSecond(), theirs.perSecond()));
    }
    Bench.print(
        "%s: %.0f positions/s, chess.js %.0f positions/s, ratio %.1f",
        name(),
        Bench.median(rounds, Round::ours),
        Bench.median(rounds, Round::theirs),
        Bench.median(rounds, Round::ratio));
  }

  private static Pass ours() {
    long started = System.nanoTime();
    long count = FENS.stream().mapToLong(fen -> Position.fromFen(fen).perft(DEPTH)).sum();
    return new Pass(count, System.nanoTime() - started);
  }

  private static Pass theirs() throws Exception {
    var command = new ArrayList<>(List.of("node", "chess-perft.mjs", String.valueOf(DEPTH)));
    command.addAll(FENS);
    Ran ran =
        Ran.of(new ProcessBuilder(command).directory(Tools.nodeProject("src/test/node").toFile()));
    if (ran.exit() != 0) {
      throw new IOException(ran.err());
    }
    String[] figures = ran.out().strip().split(" ", -1);
    return new Pass(Long.parseLong(figures[0]), Long.parseLong(figures[1]));
  }
}
