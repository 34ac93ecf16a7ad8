package dev.tallystick.game.minenest;

import java.util.Locale;

/** What can be done to a cell, in the order of the game's alphabet. */
enum Verb {
  REVEAL,
  FLAG,
  UNFLAG;

  private final String word = name().toLowerCase(Locale.ROOT);

  String at(int row, int column) {
    return word + ":" + row + "," + column;
  }
}
