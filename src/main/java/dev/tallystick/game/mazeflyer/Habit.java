package dev.tallystick.game.mazeflyer;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What tells one ghost from another: its corner, and the place that it steers for. */
public enum Habit {
  CHASER(1, 1),
  AMBUSHER(1, Maze.SIDE - 2),
  FLANKER(Maze.SIDE - 2, 1),
  SHY(Maze.SIDE - 2, Maze.SIDE - 2);

  /** A place to steer by, which may be in a wall or off the board. */
  record Target(int row, int column) {
    static Target at(int cell) {
      return new Target(Maze.row(cell), Maze.column(cell));
    }

    int squaredDistance(int cell) {
      int rows = Maze.row(cell) - row;
      int columns = Maze.column(cell) - column;
      return rows * rows + columns * columns;
    }
  }

  final int home;
  private final String word = name().toLowerCase(Locale.ROOT);

  Habit(int row, int column) {
    this.home = Maze.cell(row, column);
  }

  Target target(int ghost, int flyerCell, Heading facing, int chaser) {
    Target flyer = Target.at(flyerCell);
    int ahead = Rules.V1.ambushCells();
    int near = Rules.V1.shyCells();
    return switch (this) {
      case CHASER -> flyer;
      case AMBUSHER ->
          new Target(flyer.row() + ahead * facing.rows, flyer.column() + ahead * facing.columns);
      case FLANKER ->
          new Target(2 * flyer.row() - Maze.row(chaser), 2 * flyer.column() - Maze.column(chaser));
      case SHY -> flyer.squaredDistance(ghost) > near * near ? flyer : Target.at(home);
    };
  }

  @JsonValue
  @Override
  public String toString() {
    return word;
  }
}
