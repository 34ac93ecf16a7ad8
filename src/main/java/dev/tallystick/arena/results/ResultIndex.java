package dev.tallystick.arena.results;

import static java.util.Objects.requireNonNullElse;

import com.carrotsearch.hppc.LongHashSet;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.tallystick.arena.players.Players;
import dev.tallystick.catalog.Catalog;
import dev.tallystick.proof.standings.IndexedRow;
import dev.tallystick.proof.standings.Owner;
import dev.tallystick.proof.standings.Row;
import dev.tallystick.proof.standings.StandingsViews;
import dev.tallystick.shelf.Drawer;
import dev.tallystick.shelf.Follower;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The leaderboards and profiles of the published results, caught up with the shelf before each
 * read.
 */
final class ResultIndex {
  /** Enough rows for twenty pages of a leaderboard. */
  private static final int REMEMBERED = 2000;

  /** Half of the {@link Owner.Key} of each deleted player. */
  private final LongHashSet deleted = new LongHashSet();

  private final Set<String> leaving = new HashSet<>();
  private final Set<String> unreadable = new HashSet<>();
  private final Cache<String, List<Row>> shown =
      Caffeine.newBuilder().maximumSize(REMEMBERED).executor(Runnable::run).build();
  private final Drawer<Published> drawer;
  private final Follower<Boolean> tombstones;
  private final Follower<List<IndexedRow>> results;
  private StandingsViews views = new StandingsViews(this::rows);

  ResultIndex(Drawer<Published> drawer, Players players, Catalog catalog) {
    this.drawer = drawer;
    this.tombstones = players.followTombstones(this, new Departures());
    this.results = new Follower<>(this, drawer, new ResultSummaries(catalog), new Publications());
  }

  private List<Row> rows(String id) {
    List<Row> rows =
        shown.get(id, unread -> drawer.getUnlessDamaged(id).map(Published::rows).orElse(null));
    if (rows == null) {
      unreadable.add(id);
    }
    return requireNonNullElse(rows, List.of());
  }

  /**
   * Nothing that the reader is given may be used after it returns, but rows and profiles. If it
   * meets a record that has been damaged since it was indexed, it runs again without that record.
   */
  synchronized <R> R read(Function<StandingsViews, R> reader) {
    tombstones.catchUp();
    results.catchUp();
    while (true) {
      unreadable.clear();
      R answer = reader.apply(views);
      if (unreadable.isEmpty()) {
        return answer;
      }
      unreadable.forEach(views::remove);
    }
  }

  /** The records that are still on the shelf, though taken down or of a deleted player. */
  List<String> leaving() {
    return read(caughtUp -> List.copyOf(leaving));
  }

  private final class Departures implements Follower.Mirror<Boolean> {
    @Override
    public void set(String playerId, @Nullable Boolean sound) {
      // Null is a damaged tombstone, since none is ever removed, and counts all the same.
      Owner owner = Owner.player(playerId);
      deleted.add(owner.key().high());
      List<String> ids = views.idsOf(owner);
      ids.forEach(views::remove);
      leaving.addAll(ids);
    }

    @Override
    public void clear() {
      deleted.clear();
    }
  }

  private final class Publications implements Follower.Mirror<List<IndexedRow>> {
    @Override
    public void set(String id, @Nullable List<IndexedRow> rows) {
      views.remove(id);
      shown.invalidate(id);
      leaving.remove(id);
      load(id, rows);
    }

    @Override
    public void load(String id, @Nullable List<IndexedRow> rows) {
      if (rows == null) {
        return;
      }
      if (rows.isEmpty() || deleted.contains(rows.get(0).ownerHigh())) {
        leaving.add(id);
      } else {
        views.add(id, rows);
      }
    }

    @Override
    public void clear() {
      views = new StandingsViews(ResultIndex.this::rows);
      shown.invalidateAll();
      leaving.clear();
    }
  }
}
