package dev.tallystick.game.packetrun;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What the last move did. */
public enum Event {
  START,
  MOVE,
  BUMP,
  PACKET,
  HAZARD,
  DELIVERED,
  TIMEOUT;

  private final String word = name().toLowerCase(Locale.ROOT);

  @JsonValue
  @Override
  public String toString() {
    return word;
  }
}
