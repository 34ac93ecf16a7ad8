package dev.tallystick.game.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.tallystick.refusal.Refusal;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PositionTest {
  static Stream<Arguments> published() {
    return Stream.of(
        arguments(Boards.START, List.of(20L, 400L, 8_902L, 197_281L, 4_865_609L)),
        arguments(Boards.KIWIPETE, List.of(48L, 2_039L, 97_862L, 4_085_603L)),
        arguments(Boards.THIRD, List.of(14L, 191L, 2_812L, 43_238L, 674_624L, 11_030_083L)),
        arguments(Boards.FOURTH, List.of(6L, 264L, 9_467L, 422_333L)),
        arguments(Boards.FOURTH_MIRRORED, List.of(6L, 264L, 9_467L, 422_333L)),
        arguments(Boards.FIFTH, List.of(44L, 1_486L, 62_379L, 2_103_487L)),
        arguments(Boards.SIXTH, List.of(46L, 2_079L, 89_890L, 3_894_594L)),
        arguments("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", List.of(218L)));
  }

  @ParameterizedTest
  @MethodSource("published")
  void perftGivesThePublishedCounts(String fen, List<Long> counts) {
    Position position = Position.fromFen(fen);
    assertThat(IntStream.rangeClosed(1, counts.size()).mapToObj(position::perft)).isEqualTo(counts);
    assertThat(position.fen()).isEqualTo(fen);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFF r3k3/8/8/8/8/8/8/4K2R  w\tKq\u00A0- 0 1\r\n",
        "r3k3 / 8 / 8 / 8 / 8 / 8 / 8 / 4K2R W qK -",
        "r3k3/8/8/8/8/8/8/4K2R w Kq - 0",
        "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 0"
      })
  void readsAFenAsPeoplePasteIt(String fen) {
    assertThat(Position.fromFen(fen).fen()).isEqualTo("r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      '' | side to move
      4k3/8/8/8/8/8/4K3 w - - | 8 ranks
      4k4/8/8/8/8/8/8/4K3 w - - | rank 8 needs 8 squares, and has 9
      4k3/8/8/8/8/8/8/4K3R w - - | rank 1 needs 8 squares, and has 9
      4k3/8/8/8/8/7x/8/4K3 w - - | rank 3, "7x"
      4k3/8/8/8/8/8/8/4K3 x - - | w or b
      4k3/8/8/8/8/8/8/4K2R w KK - | each once
      4k3/8/8/8/8/8/8/4K2R w Q - | its rook on a1
      4k3/8/8/8/8/8/8/4K3 w - e4 | rank 3 or 6
      4k3/8/8/8/8/8/8/4K3 w - e6 | passed over
      4k3/8/8/8/4P3/8/8/4K3 w - e3 | passed over
      4k3/8/8/8/8/8/8/4K3 w - - -1 1 | halfmove clock
      4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999 | move number
      8/8/8/8/8/8/8/4K3 w - - | Black needs one king
      4k3/8/8/8/8/8/8/3KK3 w - - | White needs one king
      P3k3/8/8/8/8/8/8/4K3 w - - | cannot stand on a8
      4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - - | more than 8 pawns
      4k3/8/8/8/8/8/4R3/4K3 w - - | not to move is in check
      """)
  void refusesAFenWithItsCause(String fen, String cause) {
    assertThatThrownBy(() -> Position.fromFen(fen))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aDamagedFenIsRefusedOrPlayable() {
    var chance = new Random(6);
    String letters = "pnbrqkPNBRQK12345678/ -wbe";
    int playable = 0;
    for (int trial = 0; trial < 3000; trial++) {
      char[] fen = Boards.KIWIPETE.toCharArray();
      fen[chance.nextInt(fen.length)] = letters.charAt(chance.nextInt(letters.length()));
      try {
        Position position = Position.fromFen(new String(fen));
        assertThat(Position.fromFen(position.fen()).perft(2)).isEqualTo(position.perft(2));
        playable++;
      } catch (Refusal refusal) {
        assertThat(refusal.code()).isEqualTo("bad_fen");
      }
    }
    assertThat(playable).isBetween(100, 2900);
  }

  @Test
  void aFenThatIsReachedFromTheLastMoveNumberReadsBack() {
    String reached =
        Scoresheet.from(Position.fromFen("4k3/8/8/8/8/8/P7/4K3 b - - 0 9999"))
            .play("e8e7")
            .orElseThrow()
            .position()
            .fen();
    assertThat(Position.fromFen(reached).fen()).isEqualTo("8/4k3/8/8/8/8/P7/4K3 w - - 1 9999");
  }
}
