package dev.tallystick.arena.league;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Interner;
import dev.tallystick.proof.SortedList;
import dev.tallystick.proof.league.Progress;
import dev.tallystick.proof.league.Ratings;
import dev.tallystick.shelf.Drawer;
import dev.tallystick.shelf.Follower;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The league's index in memory: agents by points, their runs, and the latest duels. It holds ids
 * and figures, and none of the owners' texts.
 */
public final class Ladder {
  public static final int PAGE = 50;
  public static final int RATED_DUELS = 2000;

  private static final Comparator<Competitor> BEST_FIRST =
      Comparator.<Competitor>comparingInt(agent -> -agent.progress.points())
          .thenComparing(Competitor::createdAt)
          .thenComparing(agent -> agent.id);
  private static final Comparator<IndexedRun> NEWEST_FIRST =
      Comparator.comparingLong(IndexedRun::number).thenComparing(IndexedRun::runId).reversed();

  /** An agent's place. */
  public record Rung(String agentId, Instant createdAt, Progress progress) {}

  /** Up to {@link #PAGE} of a total. */
  public record Page<T>(int total, List<T> items) {
    static <A, T> Page<T> of(List<A> all, int page, Function<A, T> shown) {
      return new Page<>(
          all.size(), all.stream().skip((page - 1L) * PAGE).limit(PAGE).map(shown).toList());
    }
  }

  /** The ratings, with the agent's id for each rated version's id. */
  public record OwnedRatings(Ratings ratings, Map<String, String> owners) {}

  /** An agent that has a record, or that a run names. */
  private static final class Competitor {
    final String id;
    final SortedList<IndexedRun> runs = new SortedList<>(NEWEST_FIRST);
    final SortedList<IndexedRun> duelsAgainst = new SortedList<>(NEWEST_FIRST);
    Progress progress = Progress.NONE;

    /** Null while the agent is not on the ladder. */
    @Nullable MemberSummary member;

    Competitor(String id) {
      this.id = id;
    }

    Instant createdAt() {
      return requireNonNull(member).createdAt();
    }
  }

  /** A run, with what it alone has earned. */
  private record IndexedRun(
      String runId,
      Competitor entrant,
      @Nullable Competitor challenged,
      long number,
      Progress earned) {}

  private record Duel(Version.Ref entrant, Version.Ref opponent, List<Ratings.DuelResult> games) {
    static Duel of(LeagueRun run) {
      return new Duel(
          run.entrant(),
          requireNonNull(run.opponent()),
          run.entries().isEmpty() ? run.forfeits() : Ratings.games(run.entries()));
    }
  }

  private final Map<String, Competitor> competitors = new HashMap<>();
  private final Interner<Progress> progresses = Interner.newStrongInterner();
  private final Map<String, IndexedRun> runsById = new HashMap<>();

  /**
   * The latest duels that have ended. Each one's games are read when the ratings first need them.
   */
  private final NavigableMap<IndexedRun, @Nullable Duel> duels = new TreeMap<>(NEWEST_FIRST);

  /** When each active duel expires, by its run's id. */
  private final Map<String, Instant> activeDuels = new HashMap<>();

  private final Drawer<LeagueRun> stored;
  private final Follower<RunSummary> runs;
  private final Follower<MemberSummary> members;
  private SortedList<Competitor> order = new SortedList<>(BEST_FIRST);
  private @Nullable OwnedRatings ratings;

  /** Runs are loaded before agents, so that a start puts each agent on the ladder only once. */
  Ladder(Roster roster, Drawer<LeagueRun> stored) {
    this.stored = stored;
    this.runs = new Follower<>(this, stored, RunSummary.OF_RUN, new Runs());
    this.members = roster.follow(this, new Members());
  }

  public synchronized Page<Rung> agents(int page) {
    catchUp();
    return Page.of(order, page, agent -> new Rung(agent.id, agent.createdAt(), agent.progress));
  }

  /** The ids of an agent's runs, newest first. */
  public synchronized Page<String> runs(String agentId, int page) {
    return Page.of(lookUp(agentId).runs, page, IndexedRun::runId);
  }

  /** The ids of the newest {@link #PAGE} duels that other agents played against this one. */
  public synchronized List<String> duelsAgainst(String agentId) {
    return Page.of(lookUp(agentId).duelsAgainst, 1, IndexedRun::runId).items();
  }

  public synchronized Progress progress(String agentId) {
    return lookUp(agentId).progress;
  }

  /** From the latest {@link #RATED_DUELS} duels that have ended, less those of deleted agents. */
  synchronized OwnedRatings ratings() {
    catchUp();
    if (ratings == null) {
      duels.replaceAll(
          (run, duel) ->
              duel != null
                  ? duel
                  : stored.getUnlessDamaged(run.runId()).map(Duel::of).orElse(null));
      var games = new ArrayList<Ratings.DuelResult>();
      var owners = new HashMap<String, String>();
      for (Duel duel : duels.values()) {
        if (duel != null && isOnLadder(duel.entrant()) && isOnLadder(duel.opponent())) {
          games.addAll(duel.games());
          owners.put(duel.entrant().id(), duel.entrant().agentId());
          owners.put(duel.opponent().id(), duel.opponent().agentId());
        }
      }
      ratings = new OwnedRatings(Ratings.ofGames(games), Map.copyOf(owners));
    }
    return ratings;
  }

  private boolean isOnLadder(Version.Ref build) {
    Competitor agent = competitors.get(build.agentId());
    return agent != null && agent.member != null;
  }

  /** The duels whose time is up, but whose records do not say so yet. */
  synchronized List<String> overdueDuels(Instant now) {
    catchUp();
    return activeDuels.entrySet().stream()
        .filter(duel -> !now.isBefore(duel.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The agent that has this version, and rarely another whose record shows that it does not. */
  synchronized List<String> possibleOwners(String versionId) {
    catchUp();
    return competitors.values().stream()
        .filter(agent -> agent.member != null && agent.member.mayHave(versionId))
        .map(agent -> agent.id)
        .toList();
  }

  synchronized List<String> runsOf(String agentId) {
    return lookUp(agentId).runs.stream().map(IndexedRun::runId).toList();
  }

  private void catchUp() {
    runs.catchUp();
    members.catchUp();
  }

  /** An unknown agent has no runs and no progress. */
  private Competitor lookUp(String agentId) {
    catchUp();
    return competitors.getOrDefault(agentId, new Competitor(agentId));
  }

  private Competitor competitor(String agentId) {
    return competitors.computeIfAbsent(agentId, Competitor::new);
  }

  /** Changes what decides an agent's place, and forgets an agent of which nothing is left. */
  private void place(Competitor agent, @Nullable MemberSummary member, Progress progress) {
    if (agent.member != null) {
      order.discard(agent);
    }
    agent.member = member;
    agent.progress = progress;
    if (member != null) {
      order.add(agent);
    }
    forgetIfUnused(agent);
  }

  private void forgetIfUnused(Competitor agent) {
    if (agent.member == null && agent.runs.isEmpty() && agent.duelsAgainst.isEmpty()) {
      competitors.remove(agent.id);
    }
  }

  private final class Members implements Follower.Mirror<MemberSummary> {
    @Override
    public void set(String agentId, @Nullable MemberSummary member) {
      Competitor agent = competitor(agentId);
      if (member == null) {
        ratings = null;
      }
      place(agent, member, agent.progress);
    }

    @Override
    public void clear() {
      order = new SortedList<>(BEST_FIRST);
      for (Competitor agent : List.copyOf(competitors.values())) {
        agent.member = null;
        forgetIfUnused(agent);
      }
      ratings = null;
    }
  }

  private final class Runs implements Follower.Mirror<RunSummary> {
    @Override
    public void set(String runId, @Nullable RunSummary summary) {
      Optional.ofNullable(runsById.remove(runId)).ifPresent(this::forget);
      if (summary == null) {
        return;
      }
      Competitor entrant = competitor(summary.agentId());
      String opponentId = summary.opponentId();
      Competitor challenged =
          opponentId == null || opponentId.equals(entrant.id) ? null : competitor(opponentId);
      var run =
          new IndexedRun(
              runId, entrant, challenged, summary.number(), progresses.intern(summary.earned()));
      runsById.put(runId, run);
      entrant.runs.add(run);
      if (challenged != null) {
        challenged.duelsAgainst.add(run);
      }
      if (run.earned().points() > 0) {
        place(entrant, entrant.member, progresses.intern(entrant.progress.plus(run.earned())));
      }
      if (opponentId != null && summary.activeUntil() != null) {
        activeDuels.put(runId, summary.activeUntil());
      } else if (opponentId != null) {
        duels.put(run, null);
        if (duels.size() > RATED_DUELS) {
          duels.pollLastEntry();
        }
        ratings = null;
      }
    }

    private void forget(IndexedRun run) {
      activeDuels.remove(run.runId());
      if (duels.keySet().remove(run)) {
        ratings = null;
      }
      Competitor challenged = run.challenged();
      if (challenged != null) {
        challenged.duelsAgainst.discard(run);
        forgetIfUnused(challenged);
      }
      Competitor entrant = run.entrant();
      entrant.runs.discard(run);
      if (run.earned().points() > 0) {
        place(
            entrant,
            entrant.member,
            progresses.intern(
                entrant.runs.stream()
                    .map(IndexedRun::earned)
                    .distinct()
                    .reduce(Progress.NONE, Progress::plus)));
      }
      forgetIfUnused(entrant);
    }

    @Override
    public void clear() {
      var onLadder = new HashMap<String, @Nullable MemberSummary>();
      order.forEach(agent -> onLadder.put(agent.id, agent.member));
      order = new SortedList<>(BEST_FIRST);
      competitors.clear();
      onLadder.forEach((agentId, member) -> place(competitor(agentId), member, Progress.NONE));
      runsById.clear();
      duels.clear();
      activeDuels.clear();
      ratings = null;
    }
  }
}
