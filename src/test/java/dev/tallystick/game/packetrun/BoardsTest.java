package dev.tallystick.game.packetrun;

import static dev.tallystick.game.Game.CLASSIC;
import static dev.tallystick.game.packetrun.Tapes.GAME;
import static dev.tallystick.game.packetrun.Tapes.play;
import static dev.tallystick.game.packetrun.Tapes.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.game.Run;
import dev.tallystick.game.Status;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardsTest {
  @ParameterizedTest
  @CsvSource({
    "classic,           UDLR, 7, 0",
    "classic-rot90,     RLUD, 0, 0",
    "classic-rot180,    DURL, 0, 7",
    "classic-rot270,    LRDU, 7, 7",
    "classic-mirror,    UDRL, 7, 7",
    "classic-mirror90,  RLDU, 7, 0",
    "classic-mirror180, DULR, 0, 0",
    "classic-mirror270, LRUD, 0, 7"
  })
  void aSymmetryIsSolvedByTheClassicTapeTurnedWithIt(
      String seed, String turnedMoves, int startRow, int startColumn) {
    String tape =
        GAME.about().example().stream()
            .map(move -> String.valueOf(turnedMoves.charAt("UDLR".indexOf(move))))
            .collect(Collectors.joining());
    PacketView start = view(play(seed, ""));

    assertThat(List.of(start.row(), start.column())).containsExactly(startRow, startColumn);
    assertThat(play(seed, tape).result())
        .isEqualTo(play(CLASSIC, String.join("", GAME.about().example())).result());
  }

  @Test
  void theEightPublicBoardsDiffer() {
    assertThat(GAME.publicSeeds()).startsWith(CLASSIC);
    assertThat(GAME.publicSeeds().stream().map(seed -> view(play(seed, "")).board()).distinct())
        .hasSize(8);
  }

  /** The expected boards come from a separate program that follows the rules page. */
  @ParameterizedTest
  @CsvSource({
    "a, 272, ..!1...G #!!.#.#2 ..!2..1. 1!.1#.#. #..#.3.3 #..#.... ....2.#3 S....##!",
    "b, 252, .1.#...G ##...... 3....1.# #..#!1#! ..!...!# ...!#223 .1#.2!.. S..#3#.."
  })
  void generatesTheBoardsThatTheRulesDescribe(String seed, int optimum, String rows) {
    Run run = play(seed, "");

    assertThat(String.join(" ", view(run).board())).isEqualTo(rows);
    assertThat(run.result().breakdown().number("optimum")).isEqualTo(optimum);
  }

  @Test
  void generatedBoardsDifferAndTheirBestDeliveryLeavesPacketsBehind() {
    var boards = new HashSet<List<String>>();
    for (int seed = 0; seed < 500; seed++) {
      Run start = play("board-" + seed, "");
      Run end = start.play(GAME.reference(view(start))).whole();

      assertThat(boards.add(view(start).board())).isTrue();
      assertThat(end.result().status()).isEqualTo(Status.WON);
      assertThat(end.result().score()).isEqualTo(end.result().breakdown().number("optimum"));
      assertThat(String.join("", view(end).board())).containsPattern("[123]");
    }
  }
}
