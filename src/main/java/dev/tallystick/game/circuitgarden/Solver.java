package dev.tallystick.game.circuitgarden;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds the fewest rotations that connect a garden.
 *
 * <p>Sixteen tiles need fifteen joins and a garden has just thirty ports, so no solution leaves a
 * port open. That lets the search lay tiles row by row and drop any that does not fit. The cheapest
 * solution cannot end the game early, since the earlier end would be a cheaper one.
 */
final class Solver {
  private final List<Integer> tiles;
  private final int[] laid = new int[Wiring.CELLS];
  private List<Integer> best = List.of();

  private Solver(List<Integer> tiles) {
    this.tiles = tiles;
  }

  /** The cells to rotate in a garden that is not yet connected, once for each quarter turn. */
  static List<Integer> rotations(List<Integer> tiles) {
    var solver = new Solver(tiles);
    solver.lay(0, List.of());
    return solver.best;
  }

  private void lay(int cell, List<Integer> rotations) {
    if (cell == Wiring.CELLS) {
      if ((best.isEmpty() || rotations.size() < best.size()) && Wiring.of(laid).isConnected()) {
        best = List.copyOf(rotations);
      }
      return;
    }
    var more = new ArrayList<>(rotations);
    for (int turns = 0; turns < Port.ALL.size(); turns++) {
      laid[cell] = Port.turned(tiles.get(cell), turns);
      if (Port.ALL.stream().allMatch(port -> fits(cell, port))) {
        lay(cell + 1, more);
      }
      more.add(cell);
    }
  }

  private boolean fits(int cell, Port port) {
    int neighbour = port.neighbour(cell);
    boolean met = neighbour != Port.OFF_BOARD && port.opposite().isOn(laid[neighbour]);
    boolean stillToLay = neighbour > cell;
    return stillToLay || port.isOn(laid[cell]) == met;
  }
}
