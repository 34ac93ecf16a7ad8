package dev.tallystick.game.chess;

/** A move is packed into an int, since a search makes thousands for each one that is played. */
final class Move {
  private Move() {}

  static int of(int from, int to, int promotion) {
    return from | (to << 6) | (promotion << 12);
  }

  static int from(int move) {
    return move & 63;
  }

  static int to(int move) {
    return (move >> 6) & 63;
  }

  /** The kind that a pawn becomes, or {@link Piece#NONE}. */
  static int promotion(int move) {
    return move >> 12;
  }

  static String uci(int move) {
    String squares = Square.name(from(move)) + Square.name(to(move));
    return promotion(move) == Piece.NONE ? squares : squares + Piece.letter(-promotion(move));
  }
}
