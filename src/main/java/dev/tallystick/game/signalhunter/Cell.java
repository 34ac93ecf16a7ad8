package dev.tallystick.game.signalhunter;

import java.util.List;
import java.util.stream.IntStream;

/** A place on the grid: x grows to the east and y to the south, both from 0. */
public record Cell(int x, int y) {
  static final int SIDE = 8;

  /** Row by row. A set of cells is a {@code long} with one bit for each place in this list. */
  static final List<Cell> ALL =
      IntStream.range(0, SIDE * SIDE).mapToObj(at -> new Cell(at % SIDE, at / SIDE)).toList();

  long bit() {
    return 1L << (y * SIDE + x);
  }

  int stepsTo(Cell other) {
    return Math.abs(other.x - x) + Math.abs(other.y - y);
  }

  String bearingTo(Cell other) {
    String northOrSouth = other.y < y ? "N" : other.y > y ? "S" : "";
    String westOrEast = other.x < x ? "W" : other.x > x ? "E" : "";
    return equals(other) ? "HERE" : northOrSouth + westOrEast;
  }
}
