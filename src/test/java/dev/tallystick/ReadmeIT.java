package dev.tallystick;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.testing.Ran;
import dev.tallystick.testing.TestArena;
import dev.tallystick.testing.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the README's example as it is written, against the built jar. */
class ReadmeIT {
  @Test
  void curlLeadsToAVerifiedReceipt(@TempDir Path folder) throws Exception {
    Tools.require("curl");
    String example =
        Pattern.compile("(?s)```sh\n(curl .*?)```")
            .matcher(Files.readString(Path.of("README.md")))
            .results()
            .findFirst()
            .orElseThrow()
            .group(1);
    Files.createSymbolicLink(folder.resolve("target"), Path.of("target").toAbsolutePath());
    try (var arena = new TestArena()) {
      String script = example.replace("http://localhost:7070", arena.client().origin());
      Ran ran = Ran.of(new ProcessBuilder("sh", "-ec", script).directory(folder.toFile()));
      assertThat(ran.exit()).as(ran.out() + ran.err()).isZero();
      assertThat(ran.out()).contains("packet-run", "my-agent", "132");
    }
  }
}
