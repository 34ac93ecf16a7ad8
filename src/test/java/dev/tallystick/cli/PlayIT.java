package dev.tallystick.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.testing.Ran;
import dev.tallystick.testing.ServedJar;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayIT {
  @Test
  void aPolicySeesOnlyTheKeysThatItIsGiven(@TempDir Path folder) throws Exception {
    Ran ran =
        Ran.of(
            ServedJar.in(folder)
                .env("OPENROUTER_API_KEY", "withheld")
                .env("MODEL_API_KEY", "withheld")
                .env("TALLYSTICK_PLAYER_TOKEN", "withheld")
                .env("OPENAI_API_KEY", "passed")
                .tallystick(
                    "play", "packet-run", "--policy", "env >&2", "--policy-env", "OPENAI_API_KEY"));
    assertThat(ran.exit()).isOne();
    assertThat(
            ran.err()
                .lines()
                .filter(line -> line.endsWith("=withheld") || line.endsWith("=passed")))
        .containsExactly("OPENAI_API_KEY=passed");
  }
}
