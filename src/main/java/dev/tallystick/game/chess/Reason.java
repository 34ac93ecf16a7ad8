package dev.tallystick.game.chess;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Why a game ended. Where several hold, the first listed is given. */
public enum Reason {
  CHECKMATE,
  STALEMATE,
  INSUFFICIENT_MATERIAL,
  THREEFOLD_REPETITION,
  FIFTY_MOVES;

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
