package dev.tallystick.arena.results;

import dev.tallystick.arena.log.PublicLog;
import dev.tallystick.proof.log.Facts;
import dev.tallystick.proof.log.Leaf;
import dev.tallystick.proof.log.Tile;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.shelf.Drawer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Keeps the public log in agreement with the results on the shelf, as they come and go. */
final class ResultLog {
  private final Drawer<Published> drawer;
  private final PublicLog log;

  ResultLog(Drawer<Published> drawer, PublicLog log) {
    this.drawer = drawer;
    this.log = log;
  }

  void enter(List<Facts> results) {
    log.enter(results);
  }

  /** What the leaf of a stored result hashes. */
  Optional<Facts> facts(String id) {
    return drawer.getUnlessDamaged(id).map(Published::entry).map(Facts::of);
  }

  Optional<Long> indexOf(String id) {
    return log.indexOf(Leaf.Kind.RESULT, id);
  }

  boolean wasRemoved(String id) {
    return log.has(Leaf.Kind.REMOVAL, id);
  }

  /** Refuses a result that was removed, and drops any record that has been stored for it since. */
  void requireNotRemoved(String id) {
    if (wasRemoved(id)) {
      drawer.remove(id);
      throw removed();
    }
  }

  static Refusal removed() {
    return Refusal.Kind.FORBIDDEN.because(
        "taken_down", "This result has been removed, and cannot be published again.");
  }

  /** Logs those of these results that the log lacks, and drops those that it shows as removed. */
  void mend(List<String> ids) {
    enterUnlogged(ids);
    remove(log.logged(Leaf.Kind.REMOVAL, ids));
  }

  /**
   * The one way in which results leave the shelf: each removal is logged, and then its room is
   * freed. An id that has no result is passed over.
   */
  void remove(List<String> ids) {
    for (List<String> some : bundled(ids)) {
      // A result that a crash kept out of the log goes in before its removal does.
      enterUnlogged(some);
      List<String> logged = log.logged(Leaf.Kind.RESULT, some);
      logged.forEach(this::markTakenDown);
      log.enter(logged.stream().map(Facts::ofRemoval).toList());
      logged.forEach(drawer::remove);
    }
  }

  private void markTakenDown(String id) {
    Drawer.Held<Published> held = drawer.hold(id);
    while (held.value().map(Published::entry).isPresent()
        && !drawer.swap(held, Published.TAKEN_DOWN)) {
      held = drawer.hold(id);
    }
  }

  private void enterUnlogged(List<String> ids) {
    for (List<String> some : bundled(log.unlogged(Leaf.Kind.RESULT, ids))) {
      log.enter(some.stream().flatMap(id -> facts(id).stream()).toList());
    }
  }

  /** Long work is done a part at a time, so that it holds up no publisher for long. */
  private static List<List<String>> bundled(List<String> ids) {
    return IntStream.iterate(0, from -> from < ids.size(), from -> from + Tile.FULL)
        .mapToObj(from -> ids.subList(from, Math.min(ids.size(), from + Tile.FULL)))
        .toList();
  }
}
