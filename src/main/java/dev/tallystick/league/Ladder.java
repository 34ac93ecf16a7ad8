package dev.tallystick.league;

import dev.tallystick.shelf.Drawer;
import dev.tallystick.shelf.Follower;
import dev.tallystick.standings.Entry;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The league's view in memory: agents by points, their runs, and the latest duels. */
public final class Ladder {
  public static final int PAGE = 50;
  public static final int RATED_DUELS = 2000;

  private static final Comparator<Rung> BEST_FIRST =
      Comparator.<Rung>comparingInt(rung -> -rung.progress().points())
          .thenComparing(Rung::createdAt)
          .thenComparing(Rung::agentId);
  private static final Comparator<Line> NEWEST_FIRST =
      Comparator.comparingLong(Line::number).thenComparing(Line::runId).reversed();

  /** An agent's place. */
  public record Rung(String agentId, Instant createdAt, Progress progress) {}

  /** Up to {@link #PAGE} of a total. */
  public record Page<T>(int total, List<T> items) {
    static <T> Page<T> of(Collection<T> all, int page) {
      return new Page<>(all.size(), all.stream().skip((page - 1L) * PAGE).limit(PAGE).toList());
    }
  }

  /** A run, with what it alone has earned. */
  private record Line(String runId, String agentId, long number, Progress progress) {}

  private record Duel(Version.Ref entrant, Version.Ref opponent, List<Entry> entries) {}

  private final Map<String, Rung> rungs = new HashMap<>();
  private final NavigableSet<Rung> order = new TreeSet<>(BEST_FIRST);
  private final Map<String, String> ownerOfVersion = new HashMap<>();
  private final Map<String, Line> lines = new HashMap<>();
  private final Map<String, NavigableSet<Line>> linesOfAgent = new HashMap<>();
  private final Map<String, Progress> progressOfAgent = new HashMap<>();
  private final NavigableMap<Line, Duel> duels = new TreeMap<>(NEWEST_FIRST);
  private final Follower<Roster.Member> members;
  private final Follower<Bout> runs;
  private @Nullable Ratings ratings;

  Ladder(Roster roster, Drawer<Bout> runs) {
    this.members = roster.follow(new Members());
    this.runs = new Follower<>(runs, new Runs());
  }

  public synchronized Page<Rung> agents(int page) {
    catchUp();
    return Page.of(order, page);
  }

  /** The ids of an agent's runs, newest first. */
  public synchronized Page<String> runs(String agentId, int page) {
    return Page.of(runsOf(agentId), page);
  }

  public synchronized Progress progress(String agentId) {
    catchUp();
    return progressOfAgent.getOrDefault(agentId, Progress.NONE);
  }

  /** From the latest {@link #RATED_DUELS} completed duels, less those of deleted agents. */
  public synchronized Ratings ratings() {
    catchUp();
    if (ratings == null) {
      ratings =
          Ratings.of(
              duels.values().stream()
                  .filter(
                      duel ->
                          rungs.containsKey(duel.entrant().agentId())
                              && rungs.containsKey(duel.opponent().agentId()))
                  .flatMap(duel -> duel.entries().stream())
                  .toList());
    }
    return ratings;
  }

  public synchronized Optional<String> ownerOf(String versionId) {
    members.catchUp();
    return Optional.ofNullable(ownerOfVersion.get(versionId));
  }

  synchronized List<String> runsOf(String agentId) {
    catchUp();
    return linesOf(agentId).map(Line::runId).toList();
  }

  private void catchUp() {
    members.catchUp();
    runs.catchUp();
  }

  private Stream<Line> linesOf(String agentId) {
    return Stream.ofNullable(linesOfAgent.get(agentId)).flatMap(Set::stream);
  }

  /** A null time takes the agent off the ladder. */
  private void place(String agentId, @Nullable Instant createdAt) {
    Optional.ofNullable(rungs.remove(agentId)).ifPresent(order::remove);
    if (createdAt != null) {
      var rung = new Rung(agentId, createdAt, progressOfAgent.getOrDefault(agentId, Progress.NONE));
      rungs.put(agentId, rung);
      order.add(rung);
    }
  }

  /** Null is for an agent with no runs. */
  private void setProgress(String agentId, @Nullable Progress progress) {
    progressOfAgent.compute(agentId, (id, before) -> progress);
    Optional.ofNullable(rungs.get(agentId)).ifPresent(rung -> place(agentId, rung.createdAt()));
  }

  private final class Members implements Follower.Mirror<Roster.Member> {
    @Override
    public void set(String agentId, Roster.@Nullable Member member) {
      if (member == null) {
        ownerOfVersion.values().removeIf(agentId::equals);
        ratings = null;
      } else {
        member.versions().forEach(version -> ownerOfVersion.put(version.id(), agentId));
      }
      place(agentId, member == null ? null : member.createdAt());
    }

    @Override
    public void clear() {
      rungs.clear();
      order.clear();
      ownerOfVersion.clear();
      ratings = null;
    }
  }

  private final class Runs implements Follower.Mirror<Bout> {
    @Override
    public void set(String runId, @Nullable Bout run) {
      if (run == null) {
        Optional.ofNullable(lines.remove(runId)).ifPresent(this::forget);
        return;
      }
      String agentId = run.entrant().agentId();
      var line =
          new Line(runId, agentId, run.number(), Progress.of(Ids.playerId(agentId), run.entries()));
      lines.put(runId, line);
      NavigableSet<Line> own =
          linesOfAgent.computeIfAbsent(agentId, id -> new TreeSet<>(NEWEST_FIRST));
      own.remove(line);
      own.add(line);
      setProgress(
          agentId, progressOfAgent.getOrDefault(agentId, Progress.NONE).plus(line.progress()));
      if (run.opponent() != null && !run.entries().isEmpty()) {
        duels.put(line, new Duel(run.entrant(), run.opponent(), run.entries()));
        if (duels.size() > RATED_DUELS) {
          duels.pollLastEntry();
        }
        ratings = null;
      }
    }

    private void forget(Line line) {
      linesOfAgent.computeIfPresent(
          line.agentId(), (id, own) -> own.remove(line) && own.isEmpty() ? null : own);
      setProgress(
          line.agentId(),
          linesOf(line.agentId()).map(Line::progress).reduce(Progress::plus).orElse(null));
      duels.remove(line);
      ratings = null;
    }

    @Override
    public void clear() {
      List.copyOf(progressOfAgent.keySet()).forEach(agentId -> setProgress(agentId, null));
      lines.clear();
      linesOfAgent.clear();
      duels.clear();
      ratings = null;
    }
  }
}
