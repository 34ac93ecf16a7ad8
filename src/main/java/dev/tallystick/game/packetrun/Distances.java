package dev.tallystick.game.packetrun;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The fewest steps from every cell to one target, by ways that do not cross the uplink. */
final class Distances {
  /** Beyond any budget, and safe to add up. */
  private static final int UNREACHABLE = 1_000_000;

  private final Board board;
  private final int target;
  private final int[] steps = new int[Board.CELLS];

  Distances(Board board, int target) {
    this.board = board;
    this.target = target;
    Arrays.fill(steps, UNREACHABLE);
    steps[target] = 0;
    for (long wave = 1L << target; wave != 0; ) {
      wave = spread(wave);
    }
  }

  /** Takes a set of cells, one bit each, and gives the neighbours that they brought closer. */
  private long spread(long wave) {
    long closer = 0;
    for (long rest = wave; rest != 0; rest &= rest - 1) {
      int cell = Long.numberOfTrailingZeros(rest);
      int viaCell = stepsVia(cell);
      for (Move move : Move.ALL) {
        int neighbour = board.after(cell, move);
        if (viaCell < steps[neighbour] && board.tile(neighbour) != Board.UPLINK) {
          steps[neighbour] = viaCell;
          closer |= 1L << neighbour;
        }
      }
    }
    return closer;
  }

  private int stepsVia(int cell) {
    return board.stepsToEnter(cell) + steps[cell];
  }

  int target() {
    return target;
  }

  int from(int cell) {
    return steps[cell];
  }

  /** A cheapest way to the target from a cell that has one. */
  List<String> wayFrom(int start) {
    var way = new ArrayList<String>();
    for (int cell = start; cell != target; ) {
      Move move = firstMove(cell);
      way.add(move.name());
      cell = board.after(cell, move);
    }
    return way;
  }

  private Move firstMove(int cell) {
    return Move.ALL.stream()
        .filter(move -> stepsVia(board.after(cell, move)) == steps[cell])
        .findFirst()
        .orElseThrow();
  }
}
