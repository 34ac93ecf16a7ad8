package dev.tallystick.game.chess;

import dev.tallystick.game.RuleFiles;

/** The constants of {@code rules/chess/v1.json}, by which a build scores a move. */
record Weights(
    int pawn,
    int knight,
    int bishop,
    int rook,
    int queen,
    int mate,
    int safetyPercent,
    int centerPoints,
    int memoryPenalty,
    int recentPlies,
    int seedStride,
    int drawMultiplier,
    int drawIncrement) {
  static final Weights V1 = RuleFiles.constants("chess", 1, Weights.class);

  int value(int piece) {
    return switch (Math.abs(piece)) {
      case Piece.PAWN -> pawn;
      case Piece.KNIGHT -> knight;
      case Piece.BISHOP -> bishop;
      case Piece.ROOK -> rook;
      case Piece.QUEEN -> queen;
      default -> 0;
    };
  }
}
