package dev.tallystick.game.protocolduel;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.game.Game;
import dev.tallystick.game.Options;
import dev.tallystick.game.Run;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "east+east+capture",
        "East east  CAPTURE",
        "east, east, capture",
        "east-east-capture",
        "east / east / capture",
        "program:east,east,capture",
        " Program: east east capture\r\n"
      })
  void aProgramReadsHoweverItIsTyped(String typed) {
    assertThat(Programs.NOTATION.read(List.of(typed))).containsExactly("east+east+capture");
    assertThat(Programs.NOTATION.read(typed + " " + typed))
        .containsExactly("east+east+capture", "east+east+capture");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "east+east",
        "east+east+east+east",
        "east + east + east + east",
        "east+east fire+fire+fire",
        "east east fire+fire+fire",
        "east,east fire,fire,fire",
        "east east\nfire fire fire",
        "east+east+captures",
        "easteasteast"
      })
  void aProgramOfTheWrongShapeIsRefusedAndNotGuessed(String typed) {
    var game = new ProtocolDuel();
    Run.Played played =
        Run.start(game, Options.defaults(game), Game.CLASSIC).play(Programs.NOTATION.read(typed));
    assertThat(played.run().actions()).isEmpty();
    assertThat(requireNonNull(played.refused()).reason()).contains("exactly three");
  }

  @Test
  void linksChooseOneBeatAtATime() {
    assertThat(new ProtocolDuel().choicePath("east+fire+wait"))
        .containsExactly("east", "fire", "wait");
  }
}
