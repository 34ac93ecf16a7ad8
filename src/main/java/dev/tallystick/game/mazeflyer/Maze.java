package dev.tallystick.game.mazeflyer;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What never changes in a game: the walls and where pellets grow. Cells count row by row. */
final class Maze {
  static final int SIDE = 15;
  static final int CELLS = SIDE * SIDE;
  static final int CENTRE = CELLS / 2;

  static final char WALL = '#';
  static final char PELLET = '.';
  static final char POWER_PELLET = 'o';
  static final char EMPTY = '-';
  static final char EMPTY_POWER = '_';

  private final String tiles;
  private final List<List<Heading>> exits = new ArrayList<>(CELLS);
  private final BigInteger allPellets;

  /** Takes the tiles of every row in one string, with any pellets eaten or not. */
  Maze(String tiles) {
    this.tiles = tiles.replace(EMPTY, PELLET).replace(EMPTY_POWER, POWER_PELLET);
    this.allPellets = pelletsIn(this.tiles).clearBit(CENTRE);
    for (int cell = 0; cell < CELLS; cell++) {
      exits.add(isOpen(cell) ? findExits(cell) : List.of());
    }
  }

  private List<Heading> findExits(int cell) {
    var ways = new ArrayList<Heading>(Heading.COMPASS.size());
    for (Heading way : Heading.COMPASS) {
      if (isOpen(way.from(cell))) {
        ways.add(way);
      }
    }
    return ways;
  }

  /** A set of cells as an immutable number, with a bit for each pellet of either kind. */
  static BigInteger pelletsIn(String tiles) {
    byte[] bigEndian = new byte[CELLS / 8 + 1];
    for (int cell = 0; cell < CELLS; cell++) {
      if (tiles.charAt(cell) == PELLET || tiles.charAt(cell) == POWER_PELLET) {
        bigEndian[bigEndian.length - 1 - cell / 8] |= (byte) (1 << (cell % 8));
      }
    }
    return new BigInteger(1, bigEndian);
  }

  static int cell(int row, int column) {
    return row * SIDE + column;
  }

  static int row(int cell) {
    return cell / SIDE;
  }

  static int column(int cell) {
    return cell % SIDE;
  }

  boolean isOpen(int cell) {
    return tiles.charAt(cell) != WALL;
  }

  boolean growsPower(int cell) {
    return tiles.charAt(cell) == POWER_PELLET;
  }

  List<Heading> exits(int cell) {
    return exits.get(cell);
  }

  BigInteger allPellets() {
    return allPellets;
  }

  List<String> rows(BigInteger pellets) {
    char[] shown = tiles.toCharArray();
    for (int cell = 0; cell < CELLS; cell++) {
      if (isOpen(cell) && !pellets.testBit(cell)) {
        shown[cell] = growsPower(cell) ? EMPTY_POWER : EMPTY;
      }
    }
    return IntStream.range(0, SIDE).mapToObj(row -> new String(shown, cell(row, 0), SIDE)).toList();
  }
}
