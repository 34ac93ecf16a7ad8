package dev.tallystick.game.protocolduel;

import java.util.List;
import java.util.stream.IntStream;

/** Sets of energy nodes, held as one bit for each cell because searches copy them on every beat. */
final class Nodes {
  static final int FULL = Rules.V1.nodes().stream().mapToInt(cell -> 1 << cell).sum();

  private static final int[] STEPS_FROM_ANY =
      IntStream.range(0, Rules.V1.size() * Rules.V1.size())
          .map(cell -> steps(cell, FULL))
          .toArray();

  private Nodes() {}

  static boolean under(Robot robot, int nodes) {
    return (nodes & (1 << robot.cell())) != 0;
  }

  static int takenBy(Robot robot, int nodes) {
    return nodes & ~(1 << robot.cell());
  }

  static List<Integer> cells(int nodes) {
    return Rules.V1.nodes().stream().filter(cell -> (nodes & (1 << cell)) != 0).toList();
  }

  /** The moves from a robot to the nearest node of a set that is not empty. */
  static int stepsFrom(Robot robot, int nodes) {
    return steps(robot.cell(), nodes);
  }

  static int stepsFromAny(Robot robot) {
    return STEPS_FROM_ANY[robot.cell()];
  }

  private static int steps(int from, int nodes) {
    int size = Rules.V1.size();
    int fewest = Integer.MAX_VALUE;
    for (int rest = nodes; rest != 0; rest &= rest - 1) {
      int cell = Integer.numberOfTrailingZeros(rest);
      fewest =
          Math.min(
              fewest, Math.abs(cell % size - from % size) + Math.abs(cell / size - from / size));
    }
    return fewest;
  }
}
