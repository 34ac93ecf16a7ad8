package dev.tallystick.game.packetrun;

import java.util.List;

/** The four moves, in the order of the game's alphabet. */
enum Move {
  U(-1, 0),
  D(1, 0),
  L(0, -1),
  R(0, 1);

  static final List<Move> ALL = List.of(values());
  static final List<String> LETTERS = ALL.stream().map(Move::name).toList();

  final int down;
  final int right;

  Move(int down, int right) {
    this.down = down;
    this.right = right;
  }
}
