package dev.tallystick.game.circuitgarden;

import java.util.List;

/** A side of a tile, clockwise from the top. A tile is the sum of its ports' bits. */
enum Port {
  NORTH(1, -1, 0),
  EAST(2, 0, 1),
  SOUTH(4, 1, 0),
  WEST(8, 0, -1);

  static final List<Port> ALL = List.of(values());
  static final int OFF_BOARD = -1;

  final int bit;
  private final int down;
  private final int right;

  Port(int bit, int down, int right) {
    this.bit = bit;
    this.down = down;
    this.right = right;
  }

  static int turned(int tile, int quarterTurns) {
    int shifted = tile << quarterTurns;
    return (shifted | (shifted >> ALL.size())) & 0b1111;
  }

  boolean isOn(int tile) {
    return (tile & bit) != 0;
  }

  Port opposite() {
    return switch (this) {
      case NORTH -> SOUTH;
      case EAST -> WEST;
      case SOUTH -> NORTH;
      case WEST -> EAST;
    };
  }

  /** The cell on this side of another, or {@link #OFF_BOARD}. */
  int neighbour(int cell) {
    int row = cell / Wiring.SIDE + down;
    int column = cell % Wiring.SIDE + right;
    boolean inside = row >= 0 && row < Wiring.SIDE && column >= 0 && column < Wiring.SIDE;
    return inside ? row * Wiring.SIDE + column : OFF_BOARD;
  }
}
