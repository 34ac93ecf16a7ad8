package dev.tallystick.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.game.Dice;
import java.io.IOException;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the dice against the spec: its worked values, and its recipe done in big integers. */
class SpecDiceTest {
  private static String row(Stream<?> values) {
    return values.map(String::valueOf).collect(Collectors.joining(", ", "| `", "` |"));
  }

  private static Stream<Integer> rolls(String seed, int bound, int count) {
    var dice = new Dice(seed, "example");
    return Stream.generate(() -> dice.below(bound)).limit(count);
  }

  @Test
  void theWorkedValuesHold() throws IOException {
    assertThat(Vectors.text("../README.md"))
        .contains(
            Dice.commitment("classic"),
            row(rolls("classic", 6, 10)),
            row(rolls("classic", 1_500_000_000, 6)),
            row(
                new Dice("classic", "example")
                    .shuffled(List.of("a", "b", "c", "d", "e")).stream()));
  }

  @ParameterizedTest
  @CsvSource({"classic,1", "a|b,6", "Zoë 🎲,64", "often-rejected,1500000000", "widest,2147483647"})
  void rollsFollowTheRecipe(String seed, int bound) throws Exception {
    var expected = new ArrayList<Integer>();
    long range = 0x1_0000_0000L;
    for (int n = 0; n < 20; n++) {
      byte[] block =
          MessageDigest.getInstance("SHA-256")
              .digest("tallystick/dice/1|example|%d|%s".formatted(n, seed).getBytes(UTF_8));
      for (int at = 0; at < block.length; at += 4) {
        long word = new BigInteger(1, block, at, 4).longValueExact();
        if (word / bound < range / bound) {
          expected.add((int) (word % bound));
        }
      }
    }
    assertThat(rolls(seed, bound, expected.size())).containsExactlyElementsOf(expected);
  }
}
