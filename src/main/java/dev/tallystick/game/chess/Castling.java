package dev.tallystick.game.chess;

import java.util.List;

/** The four ways to castle, in FEN's order. A set of rights is a mask of their bits. */
enum Castling {
  WHITE_SHORT('K', Piece.WHITE, "e1", "h1"),
  WHITE_LONG('Q', Piece.WHITE, "e1", "a1"),
  BLACK_SHORT('k', Piece.BLACK, "e8", "h8"),
  BLACK_LONG('q', Piece.BLACK, "e8", "a8");

  static final List<Castling> ALL = List.of(values());

  final char letter;
  final int colour;
  final int king;
  final int rook;

  /** One square from the king towards the rook. */
  final int step;

  Castling(char letter, int colour, String king, String rook) {
    this.letter = letter;
    this.colour = colour;
    this.king = Square.named(king);
    this.rook = Square.named(rook);
    this.step = Integer.signum(this.rook - this.king);
  }

  @SuppressWarnings("EnumOrdinal") // The mask never leaves the process.
  int bit() {
    return 1 << ordinal();
  }

  boolean isIn(int rights) {
    return (rights & bit()) != 0;
  }

  /** The rights that are left after a move between two squares. */
  static int after(int rights, int from, int to) {
    int left = rights;
    for (Castling way : ALL) {
      if (from == way.king || from == way.rook || to == way.rook) {
        left &= ~way.bit();
      }
    }
    return left;
  }
}
