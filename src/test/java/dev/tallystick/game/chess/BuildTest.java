package dev.tallystick.game.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tallystick.refusal.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuildTest {
  @Test
  void playsTheReferenceGame() {
    Scoresheet game = Boards.duel(Boards.START, Build.CAPTURE_FIRST, Build.RANDOM_WALK, 17, 200);
    assertThat(game.moves()).hasSize(37);
    assertThat(game.position().fen())
        .isEqualTo("5R1k/q2Q4/P1p5/8/6PP/4P2B/1PP1PP2/1NB1K2R b K - 2 19");
    assertThat(game.ending()).contains(new Ending(Reason.CHECKMATE, Side.WHITE));
  }

  @Test
  void everyBuildHasANameThatReadsBack() {
    for (Brain brain : Brain.values()) {
      for (Memory memory : Memory.values()) {
        for (int bits = 0; bits < 16; bits++) {
          var build =
              new Build(
                  brain, 1 + bits / 8, (bits & 4) != 0, (bits & 2) != 0, (bits & 1) != 0, memory);
          assertThat(build.name()).matches("[a-z12-]+");
          assertThat(Build.parse(build.name())).isEqualTo(build);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "explorer,random-walk",
    "Random Walk,random-walk",
    "collector-recent-mate,capture-first",
    "strategist,search1",
    "recent+center+Strategist-2-safety_mate,search2-mate-safety-center-recent"
  })
  void readsOtherSpellings(String typed, String name) {
    assertThat(Build.parse(typed).name()).isEqualTo(name);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "mate",
        "search3",
        "capture2",
        "random-capture",
        "search-recent-full",
        "search-mate-mate"
      })
  void refusesOtherNames(String name) {
    assertThatThrownBy(() -> Build.parse(name))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("search2-mate-recent");
  }
}
