package dev.tallystick.game.minenest;

/** The characters of the board as the player sees it. An opened safe cell is its digit. */
final class Tile {
  static final char COVERED = '#';
  static final char FLAG = 'F';
  static final char BLAST = '*';

  private Tile() {}

  static boolean isClosed(char tile) {
    return tile == COVERED || tile == FLAG;
  }
}
