package dev.tallystick.game.chess;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Squares are numbered as FEN lists them, from a8 (0) to h1 (63). */
final class Square {
  static final int NONE = -1;
  static final int COUNT = 64;

  // Steps are {file, row}, in chess.js's order. A build's tie-break depends on that order.
  private static final int[][] DIAGONAL = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
  private static final int[][] STRAIGHT = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
  private static final int[][] AROUND = {
    {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}
  };
  private static final int[][] JUMPS = {
    {-2, -1}, {-1, -2}, {1, -2}, {2, -1}, {2, 1}, {1, 2}, {-1, 2}, {-2, 1}
  };

  /** By piece, from Black's king to White's, and then by square. */
  private static final int[][][][] RAYS =
      IntStream.rangeClosed(-Piece.KING, Piece.KING)
          .mapToObj(
              piece ->
                  IntStream.range(0, COUNT)
                      .mapToObj(from -> trace(piece, from))
                      .toArray(int[][][]::new))
          .toArray(int[][][][]::new);

  private Square() {}

  static int file(int square) {
    return square & 7;
  }

  /** 0 for the eighth rank. */
  static int row(int square) {
    return square >> 3;
  }

  /** The square one step ahead of a pawn of this colour. */
  static int ahead(int square, int colour) {
    return square - 8 * colour;
  }

  static String name(int square) {
    return String.valueOf((char) ('a' + file(square))) + (8 - row(square));
  }

  static int named(String name) {
    return 8 * ('8' - name.charAt(1)) + name.charAt(0) - 'a';
  }

  /** What the piece attacks from a square of an empty board, as lines that run outwards. */
  static int[][] rays(int piece, int from) {
    return RAYS[piece + Piece.KING][from];
  }

  private static int[][] trace(int piece, int from) {
    return switch (Math.abs(piece)) {
      case Piece.PAWN -> trace(from, new int[][] {{-piece, -piece}, {piece, -piece}}, 1);
      case Piece.KNIGHT -> trace(from, JUMPS, 1);
      case Piece.BISHOP -> trace(from, DIAGONAL, 7);
      case Piece.ROOK -> trace(from, STRAIGHT, 7);
      case Piece.QUEEN -> trace(from, AROUND, 7);
      case Piece.KING -> trace(from, AROUND, 1);
      default -> new int[0][];
    };
  }

  private static int[][] trace(int from, int[][] steps, int reach) {
    return Arrays.stream(steps)
        .map(
            step ->
                IntStream.rangeClosed(1, reach)
                    .map(far -> at(file(from) + far * step[0], row(from) + far * step[1]))
                    .filter(square -> square != NONE)
                    .toArray())
        .filter(ray -> ray.length > 0)
        .toArray(int[][]::new);
  }

  private static int at(int file, int row) {
    return file < 0 || file > 7 || row < 0 || row > 7 ? NONE : 8 * row + file;
  }
}
