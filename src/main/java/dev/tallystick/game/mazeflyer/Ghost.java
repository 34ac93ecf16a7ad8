package dev.tallystick.game.mazeflyer;

import java.util.ArrayList;
import java.util.List;

/**
 * One ghost, in the state and in the view alike.
 *
 * @param heading its last move, or {@code wait} if it has yet to leave home
 * @param rest the turns for which it stays at home, harmless
 */
public record Ghost(Habit habit, int row, int column, Heading heading, int rest) {
  static Ghost atHome(Habit habit, int rest) {
    return new Ghost(habit, Maze.row(habit.home), Maze.column(habit.home), Heading.WAIT, rest);
  }

  /** All four as a life begins, each resting longer than the one before. */
  static List<Ghost> lineUp() {
    var ghosts = new ArrayList<Ghost>();
    for (Habit habit : Habit.values()) {
      ghosts.add(atHome(habit, ghosts.size() * Rules.V1.startRestTurns()));
    }
    return List.copyOf(ghosts);
  }

  int cell() {
    return Maze.cell(row, column);
  }

  boolean meets(int flyer) {
    return rest == 0 && cell() == flyer;
  }

  Ghost rested() {
    return new Ghost(habit, row, column, heading, rest - 1);
  }

  Ghost towards(Habit.Target target, Maze maze) {
    return steered(target, maze, 1);
  }

  Ghost awayFrom(Habit.Target target, Maze maze) {
    return steered(target, maze, -1);
  }

  /** A maze has no dead end, so there is always a way on that is not the way back. */
  private Ghost steered(Habit.Target target, Maze maze, int sign) {
    Heading best = heading;
    int least = Integer.MAX_VALUE;
    for (Heading way : maze.exits(cell())) {
      if (!way.reverses(heading)) {
        int cost = sign * target.squaredDistance(way.from(cell()));
        if (cost < least) {
          least = cost;
          best = way;
        }
      }
    }
    return new Ghost(habit, row + best.rows, column + best.columns, best, 0);
  }
}
