package dev.tallystick.game.chess;

/** The standard test positions, as the Chess Programming Wiki's "Perft Results" has them. */
public final class Boards {
  public static final String KIWIPETE =
      "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
  static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
  static final String THIRD = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1";
  static final String FOURTH = "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1";
  static final String FOURTH_MIRRORED =
      "r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1";
  static final String FIFTH = "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8";
  static final String SIXTH =
      "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10";

  private Boards() {}

  static Scoresheet play(String fen, String... moves) {
    Scoresheet game = Scoresheet.from(Position.fromFen(fen));
    for (String move : moves) {
      game = game.play(move).orElseThrow();
    }
    return game;
  }

  /** A game between two builds, to its end or to a number of plies. */
  static Scoresheet duel(String fen, Build white, Build black, long seed, int plies) {
    Scoresheet game = play(fen);
    while (game.ending().isEmpty() && game.plies() < plies) {
      game =
          game.play((game.position().whiteToMove() ? white : black).choose(game, seed))
              .orElseThrow();
    }
    return game;
  }
}
