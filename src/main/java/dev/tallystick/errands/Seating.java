package dev.tallystick.errands;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the playground asks of declared games, for every request that it serves. */
public interface Seating {
  /**
   * Counts a call against its seat, or refuses it.
   *
   * @param seat the request's {@code x-arena-seat}, or null
   */
  Visit admit(@Nullable String seat);

  /** What a write's signed statement says of its game. */
  record Stamp(String game, String mark) {}

  /** One admitted request. */
  interface Visit {
    /** A request that belongs to no game. */
    Visit UNSEATED =
        new Visit() {
          @Override
          public Optional<Stamp> stamp(String postId, Instant at) {
            return Optional.empty();
          }

          @Override
          public void record(String statement, @Nullable String text) {}
        };

    /** Asked before a write is signed. It is empty where the write counts for no game. */
    Optional<Stamp> stamp(String postId, Instant at);

    /**
     * Keeps a signed write in the seat's record. Nothing of it is public yet, and a refusal stops
     * it.
     *
     * @param text a locker slot's text, and otherwise null. It may be private, so it belongs in a
     *     {@link Drawer#encrypted} drawer
     */
    void record(String statement, @Nullable String text);
  }
}
