package dev.tallystick.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;

/** Twenty boards of every game by the reference, from launch to a verified scorecard. */
final class WholeSuite implements Measure {
  @Override
  public String name() {
    return "suite";
  }

  @Override
  public List<Figure> run(Bench bench) throws Exception {
    String boards = String.valueOf(Math.max(2, bench.sized(20)));
    ProcessBuilder command =
        Bench.in(bench.newFolder())
            .tallystick("bench", "--strategy", "reference", "--boards", boards, "--out", "run");
    long started = System.nanoTime();
    Process process = command.redirectErrorStream(true).start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0 || !said.contains("Unfinished games: 0.")) {
      throw new IOException(said);
    }
    return List.of(
        new Figure(
            "`suite`: " + boards + " boards of every game, to a verified scorecard",
            "",
            Bench.text("**%.1f s**", (System.nanoTime() - started) / 1e9),
            "60 s or less"));
  }
}
