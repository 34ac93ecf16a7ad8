package dev.tallystick.game.chess;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a build looks at before its modules: nothing, the captured piece, or the material. */
public enum Brain {
  RANDOM("explorer"),
  CAPTURE("collector"),
  SEARCH("strategist");

  /** The name that the league shows. */
  final String title;

  Brain(String title) {
    this.title = title;
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
