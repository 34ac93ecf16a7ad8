package dev.tallystick.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

/** Twenty boards of every game by the reference, from launch to a verified scorecard. */
final class WholeSuite implements Measure {
  @Override
  public String name() {
    return "suite";
  }

  @Override
  public void run(Bench bench) throws Exception {
    ProcessBuilder command =
        Bench.in(Bench.newFolder())
            .tallystick("bench", "--strategy", "reference", "--boards", "20", "--out", "run");
    long started = System.nanoTime();
    Process process = command.redirectErrorStream(true).start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0 || !said.contains("Unfinished games: 0.")) {
      throw new IOException(said);
    }
    Bench.print("%s: %.1f s", name(), (System.nanoTime() - started) / 1e9);
  }
}
