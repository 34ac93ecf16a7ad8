package dev.tallystick.arena.tables;

import dev.tallystick.game.Run;
import dev.tallystick.proof.receipt.Issued;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table as a call found or left it.
 *
 * @param deadlines when each seat that is to move runs out of time
 * @param fillBy when the table stops waiting for players, while it does
 * @param now the arena's time, which the deadlines are measured against
 * @param receipt set once the game is over
 */
public record SeenTable(
    Table table,
    Run run,
    Map<Integer, Instant> deadlines,
    @Nullable Instant fillBy,
    Instant now,
    @Nullable Issued receipt) {
  /** How soon the table changes if nobody acts. */
  Optional<Duration> untilNextDeadline() {
    return Stream.concat(Stream.ofNullable(fillBy), deadlines.values().stream())
        .min(Comparator.naturalOrder())
        .map(due -> Duration.between(now, due));
  }

  public boolean isToMove(int seat) {
    return deadlines.containsKey(seat);
  }
}
