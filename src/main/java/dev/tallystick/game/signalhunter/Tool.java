package dev.tallystick.game.signalhunter;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The three scans and the final guess. */
public enum Tool {
  DISTANCE,
  BEARING,
  PULSE,
  LOCATE;

  static final String FOUND = "FOUND";

  private final String word = name().toLowerCase(Locale.ROOT);

  int cost() {
    return switch (this) {
      case DISTANCE -> Rules.V1.distanceCost();
      case BEARING -> Rules.V1.bearingCost();
      case PULSE -> Rules.V1.pulseCost();
      case LOCATE -> Rules.V1.locateCost();
    };
  }

  /** A whole number for a distance, and a word for the rest. */
  Object reading(Cell from, Cell target) {
    return switch (this) {
      case DISTANCE -> from.stepsTo(target);
      case BEARING -> from.bearingTo(target);
      case PULSE -> strength(from.stepsTo(target));
      case LOCATE -> from.equals(target) ? FOUND : "MISSED";
    };
  }

  private static String strength(int steps) {
    if (steps <= Rules.V1.strongWithin()) {
      return "STRONG";
    }
    return steps <= Rules.V1.faintWithin() ? "FAINT" : "DISTANT";
  }

  @JsonValue
  @Override
  public String toString() {
    return word;
  }
}
