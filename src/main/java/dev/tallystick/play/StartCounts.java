package dev.tallystick.play;

import dev.tallystick.shelf.Drawer;
import dev.tallystick.shelf.Place;
import dev.tallystick.shelf.Shelf;

/** How many sessions of each game have been started under a bare name. */
public final class StartCounts {
  private final Drawer<Long> counts;

  public StartCounts(Shelf shelf) {
    this.counts = shelf.drawer(Place.lasting("starts"), Long.class, Integer.MAX_VALUE);
  }

  /** One at a time, so that only replicas race for the record, and not each of their requests. */
  public synchronized void count(String game) {
    counts.update(game, before -> before.orElse(0L) + 1);
  }

  public long of(String game) {
    return counts.get(game).orElse(0L);
  }
}
