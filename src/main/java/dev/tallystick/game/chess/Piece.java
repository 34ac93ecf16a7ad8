package dev.tallystick.game.chess;

/** A piece is a number: its kind, negated for Black. A colour is the sign. */
final class Piece {
  static final int NONE = 0;
  static final int PAWN = 1;
  static final int KNIGHT = 2;
  static final int BISHOP = 3;
  static final int ROOK = 4;
  static final int QUEEN = 5;
  static final int KING = 6;
  static final int WHITE = 1;
  static final int BLACK = -1;

  private static final String LETTERS = "kqrbnp.PNBRQK";

  private Piece() {}

  static char letter(int piece) {
    return LETTERS.charAt(piece + KING);
  }

  /** {@link #NONE} unless the letter is a piece's. */
  static int of(char letter) {
    int index = LETTERS.indexOf(letter);
    return index < 0 ? NONE : index - KING;
  }
}
