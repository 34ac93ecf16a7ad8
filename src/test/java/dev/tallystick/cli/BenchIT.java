package dev.tallystick.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.testing.Ran;
import dev.tallystick.testing.ServedJar;
import dev.tallystick.testing.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run that is killed, against the built jar. */
class BenchIT {
  /** Dies in its first game, plays its second, and stalls in its third after one move. */
  private static final String POLICY =
      """
      import json, os, sys
      with open("games", "a") as games:
          games.write("x")
      game = os.path.getsize("games")
      if game == 1:
          sys.exit(9)
      for line in sys.stdin:
          turn = json.loads(line)
          if game == 3 and turn["revision"] == 1:
              open("stalled", "w").close()
              sys.stdin.read()
              break
          if game == 4 and "rules" in turn:
              with open("resumed-at", "w") as note:
                  note.write(str(turn["revision"]))
          print(turn["legalActions"][0], flush=True)
      """;

  @Test
  void theSameCommandResumesAKilledRun(@TempDir Path folder) throws Exception {
    Tools.require("python3");
    Files.writeString(folder.resolve("policy.py"), POLICY);
    String[] command =
        "bench|--policy|python3 policy.py|--games|packet-run|--boards|4|--jobs|1|--out|run"
            .split("\\|", -1);
    Process first =
        ServedJar.in(folder)
            .tallystick(command)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile())
            .start();
    try {
      while (Files.notExists(folder.resolve("stalled"))) {
        assertThat(first.waitFor(50, TimeUnit.MILLISECONDS))
            .as(Files.readString(folder.resolve("log")))
            .isFalse();
      }
      assertThat(Ran.of(ServedJar.in(folder).tallystick(command)).err())
          .contains("Another bench is running");
    } finally {
      first.destroyForcibly().waitFor();
    }
    Path second = folder.resolve("run/boards/packet-run-002.json");
    String saved = Files.readString(second);

    Ran resumed = Ran.of(ServedJar.in(folder).tallystick(command));
    assertThat(resumed.exit()).as(resumed.err()).isZero();
    assertThat(resumed.err()).contains("Resuming: 2 of 4");
    assertThat(resumed.out()).contains("3/4", "Unfinished games: 1");
    assertThat(folder.resolve("games")).hasContent("xxxxx");
    assertThat(folder.resolve("resumed-at")).hasContent("1");
    assertThat(second).hasContent(saved);
    assertThat(folder.resolve("run/.resume")).doesNotExist();
    Ran verified =
        Ran.of(ServedJar.in(folder).tallystick("verify", "--keys", "run/jwks.json", "run"));
    assertThat(verified.exit()).as(verified.out()).isZero();
  }
}
