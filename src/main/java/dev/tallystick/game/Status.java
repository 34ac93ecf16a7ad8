package dev.tallystick.game;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Where one seat stands. */
public enum Status {
  PLAYING,
  WON,
  LOST,
  DRAW,
  /** Over by a limit on its length, with no winner. */
  STOPPED;

  private final String word = name().toLowerCase(Locale.ROOT);

  @JsonValue
  @Override
  public String toString() {
    return word;
  }
}
