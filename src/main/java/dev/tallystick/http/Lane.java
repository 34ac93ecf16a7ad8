package dev.tallystick.http;

import dev.tallystick.refusal.Refusal;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Work that only a few threads may do at once, and only a few more may wait for. */
final class Lane {
  private static final Duration WAIT = Duration.ofSeconds(5);
  private static final Duration RETRY = Duration.ofSeconds(2);

  /** Every lane. Full, they take well under the server's 250 threads. */
  record All(Lane heavy, Lane replay, Lane rpc) {
    static All of(Limits limits) {
      return new All(
          new Lane(limits, Limit.HEAVY_REQUESTS, 8),
          new Lane(limits, Limit.REPLAY_REQUESTS, 64),
          new Lane(limits, Limit.RPC_REQUESTS, 64));
    }
  }

  private final Limit limit;
  private final Semaphore turns;
  private final Semaphore places;

  private Lane(Limits limits, Limit limit, int waiting) {
    this.limit = limit;
    this.turns = new Semaphore(limits.of(limit), true);
    this.places = new Semaphore(limits.of(limit) + waiting);
  }

  /** Takes a turn, or refuses. */
  void enter() {
    if (places.tryAcquire()) {
      try {
        if (turns.tryAcquire(WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
          return;
        }
      } catch (InterruptedException stopping) {
        Thread.currentThread().interrupt();
      }
      places.release();
    }
    throw Refusal.Kind.TOO_MANY
        .because(
            "busy", "The arena is working on other " + limit.counts() + ". Try again in a moment.")
        .retryAfter(RETRY);
  }

  void leave() {
    turns.release();
    places.release();
  }
}
