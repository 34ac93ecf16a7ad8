package dev.tallystick.game.chess;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How far back a build looks for moves that it would rather not repeat. */
public enum Memory {
  NONE,
  RECENT,
  FULL;

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
