package dev.tallystick.game.signalhunter;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;

/**
 * The highest total score that any strategy earns over all 64 targets, early guesses included. It
 * is written from the rules page and shares no code with the game.
 */
final class BestScore {
  private static final long WHOLE_GRID = -1L;

  private static final class Scan {
    final int cost;
    final long[] regions;

    Scan(int cost, Collection<Long> regions) {
      this.cost = cost;
      this.regions = regions.stream().mapToLong(Long::longValue).toArray();
    }
  }

  private record Position(long cells, int energy, int moves) {}

  private final List<Scan> scans = new ArrayList<>();

  /** Every other first scan is a turned or mirrored copy of one of these. */
  private final List<Scan> openings = new ArrayList<>();

  private final Map<Position, Integer> known = new HashMap<>();

  private BestScore() {
    addScans(2, (dx, dy) -> Math.abs(dx) + Math.abs(dy));
    addScans(1, (dx, dy) -> Math.min(2, (Math.abs(dx) + Math.abs(dy)) / 3));
    addScans(3, (dx, dy) -> 3 * Integer.signum(dx) + Integer.signum(dy));
  }

  static int total() {
    return new BestScore().best(WHOLE_GRID, 12, 0);
  }

  private void addScans(int cost, IntBinaryOperator reading) {
    for (int from = 0; from < 64; from++) {
      var regions = new TreeMap<Integer, Long>();
      for (int target = 0; target < 64; target++) {
        int read = reading.applyAsInt(target % 8 - from % 8, target / 8 - from / 8);
        regions.merge(read, 1L << target, Long::sum);
      }
      var scan = new Scan(cost, regions.values());
      scans.add(scan);
      if (from % 8 <= from / 8 && from / 8 < 4) {
        openings.add(scan);
      }
    }
  }

  private int best(long cells, int energy, int moves) {
    if (Long.bitCount(cells) <= 1) {
      return ceiling(cells, energy, moves);
    }
    var position = new Position(cells, energy, moves);
    Integer seen = known.get(position);
    if (seen != null) {
      return seen;
    }
    int best = locating(energy, moves);
    for (Scan scan : cells == WHOLE_GRID ? openings : scans) {
      int left = energy - scan.cost;
      int total = 0;
      boolean teaches = true;
      for (long region : scan.regions) {
        total += ceiling(cells & region, left, moves + 1);
        teaches &= (cells & region) != cells;
      }
      if (left > 0 && teaches) {
        for (long region : scan.regions) {
          if (total > best) {
            long rest = cells & region;
            total -= ceiling(rest, left, moves + 1) - best(rest, left, moves + 1);
          }
        }
        best = Math.max(best, total);
      }
    }
    known.put(position, best);
    return best;
  }

  /** A lone pulse has three readings, so it leads to the guess of three targets at most. */
  private static int ceiling(long cells, int energy, int moves) {
    int count = Long.bitCount(cells);
    if (count <= 1) {
      return count * locating(energy, moves);
    }
    int early = Math.min(count, 3);
    int pulseFirst =
        early * locating(energy - 1, moves + 1) + (count - early) * locating(energy - 2, moves + 2);
    return Math.max(pulseFirst, count * locating(energy - 2, moves + 1));
  }

  private static int locating(int energy, int moves) {
    return 1000 + 100 * (energy - 1) - 25 * (moves + 1);
  }
}
