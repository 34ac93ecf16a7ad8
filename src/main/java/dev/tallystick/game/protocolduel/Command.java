package dev.tallystick.game.protocolduel;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a robot does in one beat, in the order of the game's alphabet. */
public enum Command {
  NORTH(0, -1),
  EAST(1, 0),
  SOUTH(0, 1),
  WEST(-1, 0),
  FIRE(0, 0),
  SHIELD(0, 0),
  CAPTURE(0, 0),
  WAIT(0, 0);

  final int dx;
  final int dy;
  private final String word = name().toLowerCase(Locale.ROOT);

  Command(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  @JsonValue
  @Override
  public String toString() {
    return word;
  }
}
