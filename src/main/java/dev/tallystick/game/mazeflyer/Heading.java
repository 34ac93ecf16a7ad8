package dev.tallystick.game.mazeflyer;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;

/** A way to go, in the order that breaks a ghost's ties. */
public enum Heading {
  UP(-1, 0),
  DOWN(1, 0),
  LEFT(0, -1),
  RIGHT(0, 1),
  WAIT(0, 0);

  static final List<Heading> ALL = List.of(values());
  static final List<Heading> COMPASS = List.of(UP, DOWN, LEFT, RIGHT);
  static final List<String> WORDS = ALL.stream().map(Heading::toString).toList();

  final int rows;
  final int columns;
  private final String word = name().toLowerCase(Locale.ROOT);

  Heading(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
  }

  int from(int cell) {
    return cell + Maze.cell(rows, columns);
  }

  boolean reverses(Heading other) {
    return rows == -other.rows && columns == -other.columns;
  }

  @JsonValue
  @Override
  public String toString() {
    return word;
  }
}
