package dev.tallystick.game.chess;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoresheetTest {
  @ParameterizedTest
  @ValueSource(strings = {"", "e2", "e2e5", "e7e5", "E2E4", "e2e4q", "e2e4 ", "z9z9"})
  void takesOnlyALegalMove(String move) {
    assertThat(Boards.play(Boards.START).play(move)).isEmpty();
  }

  @Test
  void mateOnTheHundredthQuietPlyWins() {
    String fen = "7k/5K2/6Q1/8/8/8/8/8 w - - 99 80";
    assertThat(Boards.play(fen, "g6g7").ending())
        .contains(new Ending(Reason.CHECKMATE, Side.WHITE));
    Scoresheet drawn = Boards.play(fen, "g6g1");
    assertThat(drawn.ending()).contains(new Ending(Reason.FIFTY_MOVES, null));
    assertThat(drawn.legalMoves()).isEmpty();
    assertThat(drawn.play("h8h7")).isEmpty();
  }

  /** FIDE's article 9.2.3. chess.js counts an en passant capture that a pin forbids. */
  @Test
  void onlyALegalEnPassantCaptureSetsAPositionApart() {
    String[] moves = "e2e4 g8f6 g1f3 f6g8 f3g1 g8f6 g1f3 f6g8 f3g1".split(" ", -1);
    assertThat(Boards.play("3k2n1/8/8/8/3p4/8/4P3/4K1N1 w - -", moves).ending()).isEmpty();
    assertThat(Boards.play("3k2n1/8/8/8/3p4/8/4P3/3RK1N1 w - -", moves).ending())
        .contains(new Ending(Reason.THREEFOLD_REPETITION, null));
  }

  @Test
  void aLostCastlingRightSetsAPositionApart() {
    String[] moves = "h1h2 e8e7 h2h1 e7e8 h1h2 e8e7 h2h1 e7e8".split(" ", -1);
    assertThat(Boards.play("4k3/8/8/8/8/8/8/4K2R w K -", moves).ending()).isEmpty();
    assertThat(Boards.play("4k3/8/8/8/8/8/8/4K2R w - -", moves).ending())
        .contains(new Ending(Reason.THREEFOLD_REPETITION, null));
  }
}
