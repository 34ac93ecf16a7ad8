package dev.tallystick.game.circuitgarden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The tiles as they lie, row by row. */
public record Wiring(List<Integer> tiles) {
  static final int SIDE = 4;
  static final int CELLS = SIDE * SIDE;
  static final int SOURCE = 0;

  public Wiring {
    tiles = List.copyOf(tiles);
  }

  static Wiring of(int[] tiles) {
    return new Wiring(Arrays.stream(tiles).boxed().toList());
  }

  Wiring rotated(int cell) {
    var changed = new ArrayList<>(tiles);
    changed.set(cell, Port.turned(tiles.get(cell), 1));
    return new Wiring(changed);
  }

  boolean isConnected() {
    return reached().cardinality() == CELLS;
  }

  List<Integer> powered() {
    return reached().stream().boxed().toList();
  }

  List<Integer> plants() {
    return IntStream.range(0, CELLS)
        .filter(cell -> cell != SOURCE && Integer.bitCount(tiles.get(cell)) == 1)
        .boxed()
        .toList();
  }

  private BitSet reached() {
    var reached = new BitSet(CELLS);
    spread(SOURCE, reached);
    return reached;
  }

  private void spread(int cell, BitSet reached) {
    reached.set(cell);
    for (Port port : Port.ALL) {
      int next = port.neighbour(cell);
      if (next != Port.OFF_BOARD
          && !reached.get(next)
          && port.isOn(tiles.get(cell))
          && port.opposite().isOn(tiles.get(next))) {
        spread(next, reached);
      }
    }
  }
}
