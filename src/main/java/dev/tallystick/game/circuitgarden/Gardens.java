package dev.tallystick.game.circuitgarden;

import dev.tallystick.game.Dice;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a seed into a garden: a random spanning tree with its tiles turned out of place. */
final class Gardens {
  private record Wire(int from, Port port) {
    int to() {
      return port.neighbour(from);
    }
  }

  private static final List<Wire> WIRES =
      IntStream.range(0, Wiring.CELLS)
          .boxed()
          .flatMap(cell -> Stream.of(new Wire(cell, Port.EAST), new Wire(cell, Port.SOUTH)))
          .filter(wire -> wire.to() != Port.OFF_BOARD)
          .toList();

  private Gardens() {}

  static int largestBudget() {
    return Wiring.CELLS * (Port.ALL.size() - 1) + Rules.V1.spareTurns();
  }

  static Garden start(String seed) {
    var dice = new Dice(seed, CircuitGarden.ID);
    int[] tree = tree(dice.shuffled(WIRES));
    while (true) {
      int[] tiles = new int[Wiring.CELLS];
      int budget = Rules.V1.spareTurns();
      for (int cell = 0; cell < Wiring.CELLS; cell++) {
        tiles[cell] = Port.turned(tree[cell], dice.below(Port.ALL.size()));
        budget += turnsBetween(tiles[cell], tree[cell]);
      }
      Wiring wiring = Wiring.of(tiles);
      if (!wiring.isConnected()) {
        return new Garden(wiring, budget, List.of());
      }
    }
  }

  private static int[] tree(List<Wire> wires) {
    int[] tiles = new int[Wiring.CELLS];
    var joined = new BitSet(Wiring.CELLS);
    joined.set(Wiring.SOURCE);
    while (joined.cardinality() < Wiring.CELLS) {
      Wire branch =
          wires.stream()
              .filter(wire -> joined.get(wire.from()) != joined.get(wire.to()))
              .findFirst()
              .orElseThrow();
      tiles[branch.from()] |= branch.port().bit;
      tiles[branch.to()] |= branch.port().opposite().bit;
      joined.set(branch.from());
      joined.set(branch.to());
    }
    return tiles;
  }

  private static int turnsBetween(int tile, int wanted) {
    int turns = 0;
    while (Port.turned(tile, turns) != wanted) {
      turns++;
    }
    return turns;
  }
}
