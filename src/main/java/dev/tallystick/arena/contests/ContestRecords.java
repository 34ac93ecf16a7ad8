package dev.tallystick.arena.contests;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.tallystick.arena.log.PublicLog;
import dev.tallystick.arena.receipts.ContestGames;
import dev.tallystick.arena.receipts.Receipts;
import dev.tallystick.arena.waits.Waiters;
import dev.tallystick.proof.contest.GameResults;
import dev.tallystick.proof.contest.Schedule;
import dev.tallystick.proof.log.Facts;
import dev.tallystick.proof.receipt.ContestPlace;
import dev.tallystick.proof.receipt.Issued;
import dev.tallystick.proof.receipt.Receipt;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.shelf.Drawer;
import dev.tallystick.shelf.Place;
import dev.tallystick.shelf.Shelf;
import dev.tallystick.shelf.Store;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The contests on the shelf, with the lasting record of each of their games. */
public final class ContestRecords implements ContestGames {
  static final String CARRIED =
      "With no server of your own, `tallystick contest run` plays a contest on one machine.";

  /** A game's end, written once. With no receipt, the close has sealed it as not played. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Ended(@Nullable Receipt receipt) {}

  private final Drawer<Contest> contests;
  private final Drawer<Ended> games;
  private final Drawer<Boolean> withheld;
  private final Receipts receipts;
  private final Waiters waiters;
  private final InstantSource clock;
  private final PublicLog log;

  /** It keeps no schedule alive. It shares those that a progress or an overview holds anyway. */
  private final Cache<String, Schedule> schedules =
      Caffeine.newBuilder().weakValues().executor(Runnable::run).build();

  /**
   * The running contests that have been asked about. It and the cursor are guarded by this object's
   * lock.
   */
  private final Map<String, Progress> followed = new HashMap<>();

  private @Nullable String cursor;

  public ContestRecords(
      Shelf shelf,
      Receipts receipts,
      Waiters waiters,
      InstantSource clock,
      PublicLog log,
      int mostContests) {
    this.log = log;
    this.contests =
        shelf
            .drawer(Place.lasting("contests"), Contest.class, mostContests)
            .encrypted()
            .needingShelf(CARRIED);
    // Room for a contest's games is checked when it is announced, so that none is refused at its
    // end.
    this.games = shelf.drawer(Place.lasting("contest-games"), Ended.class, Integer.MAX_VALUE);
    this.withheld =
        shelf.drawer(Place.lasting("withheld-contests"), Boolean.class, Integer.MAX_VALUE);
    this.receipts = receipts;
    this.waiters = waiters;
    this.clock = clock;
  }

  Instant now() {
    return clock.instant().truncatedTo(ChronoUnit.MILLIS);
  }

  void requireRoom() {
    contests.requireRoom();
  }

  int storedGames() {
    return games.count();
  }

  void create(Contest contest) {
    contests.create(contest.id(), contest);
    log.enter(List.of(Facts.of(contest.announcement())));
  }

  List<String> ids() {
    return contests.keys("");
  }

  Optional<Contest> findUnlessDamaged(String id) {
    return contests.getUnlessDamaged(id);
  }

  Optional<Contest> find(String id) {
    return contests.get(id);
  }

  Contest get(String id) {
    return find(id).orElseThrow(ContestRecords::unknown);
  }

  /** A contest for a caller to see, which one that was taken down is not. */
  Contest visible(String id) {
    Contest contest = get(id);
    if (isWithheld(id)) {
      throw Refusal.Kind.GONE.because(
          "taken_down",
          "This arena's operator has taken this contest down. Statements that you saved still verify.");
    }
    return contest;
  }

  void withhold(String id) {
    withheld.create(id, true);
    log.enter(List.of(Facts.ofRemoval(id)));
  }

  boolean isWithheld(String id) {
    return withheld.get(id).isPresent();
  }

  List<String> withheldIds() {
    return withheld.keys("");
  }

  private static Refusal unknown() {
    return Refusal.Kind.NOT_FOUND.because(
        "unknown_contest", "There is no such contest on this arena. Check its id or token.");
  }

  /** The change may run more than once, and may refuse. */
  Contest change(String id, UnaryOperator<Contest> change) {
    Contest changed =
        contests.update(id, stored -> change.apply(stored.orElseThrow(ContestRecords::unknown)));
    waiters.wake(id);
    return changed;
  }

  Schedule schedule(Contest contest) {
    return schedules.get(
        contest.id(), id -> new Schedule(contest.announcement(), contest.secret()));
  }

  private static String key(String id, int game) {
    return id + "-" + game;
  }

  Optional<Ended> ended(String id, int game) {
    return games.get(key(id, game));
  }

  /** Marks a game as not played, unless it has ended first, and gives whichever holds. */
  Ended seal(String id, int game) {
    return games.update(key(id, game), stored -> stored.orElse(new Ended(null)));
  }

  /** A running contest's games, with every end that any process has acknowledged. */
  synchronized Progress progress(Contest contest) {
    Store.Changes changes = games.changedSince(cursor);
    if (changes.whole()) {
      followed.clear();
    }
    for (String key : changes.keys()) {
      int dash = key.indexOf('-');
      Progress progress = followed.get(key.substring(0, dash));
      if (progress != null) {
        takeIn(progress, Integer.parseInt(key.substring(dash + 1)));
      }
    }
    cursor = changes.cursor();
    return followed.computeIfAbsent(
        contest.id(),
        id -> {
          var progress = new Progress(schedule(contest));
          progress.schedule().games().forEach(game -> takeIn(progress, game.number()));
          return progress;
        });
  }

  private void takeIn(Progress progress, int game) {
    if (!progress.hasEnded(game)) {
      games
          .getUnlessDamaged(key(progress.schedule().contest().id(), game))
          .ifPresent(
              ended ->
                  progress.end(
                      game, ended.receipt() == null ? null : GameResults.of(ended.receipt())));
    }
  }

  /** Frees what is remembered of every other contest. */
  synchronized void followOnly(Collection<String> running) {
    followed.keySet().retainAll(Set.copyOf(running));
  }

  @Override
  public String seed(ContestPlace place) {
    Schedule schedule = schedule(get(place.id()));
    return schedule.seed(schedule.games().get(place.game()));
  }

  @Override
  public String houseSecret(ContestPlace place) {
    return get(place.id()).derive("house", place.game());
  }

  @Override
  public void requirePlayable(ContestPlace place, int seat) {
    Contest contest = get(place.id());
    if (contest.phase(now()) != Contest.Phase.OPEN) {
      throw closed();
    }
    requireQualified(contest, schedule(contest).games().get(place.game()).seats().get(seat));
  }

  static void requireQualified(Contest contest, int entrant) {
    if (contest.isDisqualified(entrant)) {
      throw Refusal.Kind.FORBIDDEN.because(
          "disqualified",
          "The organiser has disqualified this entrant. The contest's page gives the reason.");
    }
  }

  static Refusal closed() {
    return Refusal.Kind.GONE.because(
        "contest_closed",
        "The contest has closed, and nothing more counts. Its page has the result.");
  }

  @Override
  public Issued finish(ContestPlace place, Receipt receipt) {
    Contest contest = get(place.id());
    String key = key(place.id(), place.game());
    Ended ended = games.get(key).orElse(null);
    if (ended == null) {
      Instant closedAt = requireNonNullElse(contest.closedAt(), contest.announcement().closesAt());
      ended =
          games.update(
              key,
              stored ->
                  stored.orElse(new Ended(receipt.issuedAt().isAfter(closedAt) ? null : receipt)));
      waiters.wake(place.id());
    }
    return shown(contest, place.game(), ended).orElseThrow(ContestRecords::closed);
  }

  /** A game's receipt as it may be shown now. Empty where it was not played. */
  Optional<Issued> shown(Contest contest, int game, Ended ended) {
    Schedule schedule = schedule(contest);
    boolean withholds =
        !contest.hasResult() && schedule.event(schedule.games().get(game)).sharesSeeds();
    return Optional.ofNullable(ended.receipt())
        .map(receipt -> receipts.sign(withholds ? receipt.withheld() : receipt));
  }
}
