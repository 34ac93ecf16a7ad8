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
  private static final int MOST_ROUNDS = 3;
  private static final List<String> FENS = List.of(Position.START.fen(), Boards.KIWIPETE);

  private record Pass(long count, long nanos) {
    double perSecond() {
      return count * 1e9 / nanos;
    }
  }

  @Override
  public String name() {
    return "perft";
  }

  @Override
  public List<Figure> run(Bench bench) throws Exception {
    int depth = bench.size() < 1 ? DEPTH - 1 : DEPTH;
    List<Round> rounds = Round.take(Math.min(MOST_ROUNDS, bench.rounds()), () -> round(depth));
    return List.of(
        new Figure(
            "`perft`: chess move generation to depth " + depth,
            "chess.js 1.4.0",
            Round.summary(rounds, "positions"),
            "10 or more"));
  }

  private static Round round(int depth) throws Exception {
    ours(depth);
    Pass ours = ours(depth);
    Pass theirs = theirs(depth);
    if (ours.count() != theirs.count()) {
      throw new IOException("We count " + ours.count() + ", and chess.js " + theirs.count());
    }
    return new Round(ours.perSecond(), theirs.perSecond());
  }

  private static Pass ours(int depth) {
    long started = System.nanoTime();
    long count = FENS.stream().mapToLong(fen -> Position.fromFen(fen).perft(depth)).sum();
    return new Pass(count, System.nanoTime() - started);
  }

  private static Pass theirs(int depth) throws Exception {
    var command = new ArrayList<>(List.of("node", "chess-perft.mjs", String.valueOf(depth)));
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
