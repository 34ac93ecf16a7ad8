package dev.tallystick.game.chess;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** One of the two players. */
public enum Side {
  WHITE,
  BLACK;

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
