package dev.tallystick.game.minenest;

import java.util.Arrays;

/**
 * One square board. A cell is {@code row * size + column}, counted from the top left.
 *
 * @param flags how many times a flag may be planted in one game
 */
record Level(String difficulty, int size, int mines, int flags) {
  int cells() {
    return size * size;
  }

  int safeCells() {
    return cells() - mines;
  }

  int cell(int row, int column) {
    return row * size + column;
  }

  /** The up to eight cells that touch this one. */
  int[] around(int cell) {
    int row = cell / size;
    int column = cell % size;
    int[] around = new int[8];
    int found = 0;
    for (int r = Math.max(0, row - 1); r <= Math.min(size - 1, row + 1); r++) {
      for (int c = Math.max(0, column - 1); c <= Math.min(size - 1, column + 1); c++) {
        if (r != row || c != column) {
          around[found++] = cell(r, c);
        }
      }
    }
    return Arrays.copyOf(around, found);
  }
}
