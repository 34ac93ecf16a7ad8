package dev.tallystick.arena.contests;

import static java.util.Objects.requireNonNull;

import dev.tallystick.arena.players.BlockedNames;
import dev.tallystick.arena.tables.Newcomer;
import dev.tallystick.arena.tables.SeatId;
import dev.tallystick.arena.tables.SeenTable;
import dev.tallystick.arena.waits.Waiters;
import dev.tallystick.proof.contest.Announcement;
import dev.tallystick.proof.contest.ContestResult;
import dev.tallystick.proof.contest.Event;
import dev.tallystick.proof.contest.Schedule;
import dev.tallystick.proof.receipt.Agent;
import dev.tallystick.refusal.Feature;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.shelf.Quota;
import dev.tallystick.shelf.Shelf;
import dev.tallystick.signing.Entropy;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Announcing a contest, and what its organiser and its entrants can then do. */
public final class Contests {
  public static final Duration LONGEST = Duration.ofDays(30);

  /**
   * How soon a waiting entrant learns of a change that another replica or the passing of time has
   * made.
   */
  private static final Optional<Duration> BETWEEN_LOOKS = Optional.of(Duration.ofSeconds(1));

  /**
   * How much may be stored.
   *
   * @param clientGames scheduled by one client, counted until their contest's closesAt and for at
   *     least a day
   * @param runningGames scheduled in contests that have no result yet
   */
  public record Caps(
      int clientContests, int clientGames, int runningGames, int games, Set<Feature> off) {}

  /** What an organiser asks of a new contest. */
  public record Setup(
      String name,
      List<Announcement.Entrant> entrants,
      List<Event> events,
      @Nullable Instant opensAt,
      Instant closesAt,
      int moveSeconds,
      int graceSeconds,
      int roundsAtOnce) {}

  /**
   * An unfinished game that is open to an entrant, with the token of its session or of the
   * entrant's seat.
   */
  public record Offer(Schedule.Pairing game, String token) {}

  /**
   * Where an entrant stands.
   *
   * @param offers those under a clock first
   * @param opened how many of their games have been open so far
   */
  public record Agenda(
      Contest contest,
      int entrant,
      boolean isOver,
      List<Offer> offers,
      int scheduled,
      int finished,
      int opened) {}

  private final ContestRecords records;
  private final Running running;
  private final Fixtures fixtures;
  private final Waiters waiters;
  private final BlockedNames blockedNames;
  private final String issuer;
  private final Caps caps;
  private final Quota contestsPerClient;
  private final Quota gamesPerClient;

  public Contests(
      Shelf shelf,
      ContestRecords records,
      Fixtures fixtures,
      Waiters waiters,
      String issuer,
      Caps caps) {
    this.records = records;
    this.running = new Running(shelf);
    this.fixtures = fixtures;
    this.waiters = waiters;
    this.blockedNames = new BlockedNames(shelf);
    this.issuer = issuer;
    this.caps = caps;
    this.contestsPerClient =
        new Quota(shelf, "contests", caps.clientContests(), "new contests a day for each client");
    this.gamesPerClient =
        new Quota(
            shelf,
            "contest-games",
            caps.clientGames(),
            "games in one client's contests, counted until each closesAt");
  }

  public long storedGames() {
    return records.storedGames();
  }

  public int runningGames() {
    return running.games();
  }

  public Instant now() {
    return records.now();
  }

  public Contest announce(Setup setup, String client) {
    Feature.NEW_CONTESTS.requireOn(caps.off());
    records.requireRoom();
    Instant now = now().truncatedTo(ChronoUnit.SECONDS);
    String secret = Entropy.id() + Entropy.id();
    var announcement =
        new Announcement(
            Announcement.VERSION,
            Entropy.id(),
            issuer,
            now,
            setup.name(),
            setup.entrants(),
            setup.events(),
            setup.opensAt() == null ? null : Collections.max(List.of(now, setup.opensAt())),
            setup.closesAt(),
            setup.moveSeconds(),
            setup.graceSeconds(),
            setup.roundsAtOnce(),
            Announcement.commitment(secret));
    requireFits(announcement);
    blockedNames.requireAllowed(setup.name());
    setup.entrants().forEach(entrant -> blockedNames.requireAllowed(entrant.name()));
    Instant tomorrow = now.plus(Duration.ofDays(1));
    contestsPerClient.take(client, 1, tomorrow);
    gamesPerClient.take(
        client, announcement.games(), Collections.max(List.of(tomorrow, setup.closesAt())));
    Contest contest = Contest.announced(announcement, secret, Entropy.id() + Entropy.id());
    // It is listed first, so that no crash leaves a contest which upkeep would never close.
    running.add(announcement);
    records.create(contest);
    return contest;
  }

  private void requireFits(Announcement contest) {
    if (contest.games() > Announcement.MOST_GAMES || contest.seats() > Announcement.MOST_SEATS) {
      throw Refusal.Kind.BAD_INPUT
          .because(
              "too_many_games",
              "This contest has %d games with %d seats in all, and the limits are %d and %d. Have fewer entrants, boards or games."
                  .formatted(
                      contest.games(),
                      contest.seats(),
                      Announcement.MOST_GAMES,
                      Announcement.MOST_SEATS))
          .with("field", "/events");
    }
    int wanted = running.games() + contest.games();
    if (wanted > caps.runningGames() || (long) wanted + records.storedGames() > caps.games()) {
      throw Refusal.Kind.UNAVAILABLE.because(
          "shelf_full",
          "The arena has no room for %d more contest games. Try a smaller contest, or tell its operator."
              .formatted(contest.games()));
    }
  }

  public static Credential invite(Contest contest, int entrant) {
    return Credential.of(contest, Credential.Role.INVITE, entrant);
  }

  public static Credential organiserKey(Contest contest) {
    return Credential.of(contest, Credential.Role.ORGANISER, 0);
  }

  /** Opens a contest that was announced with no opensAt. */
  public Contest open(String organiserKey) {
    return order(
        organiserKey,
        contest -> {
          requireRunning(contest);
          if (contest.announcement().opensAt() != null
              && contest.phase(now()) == Contest.Phase.ANNOUNCED) {
            throw Refusal.Kind.CONFLICT.because(
                "opens_later",
                "This contest was announced to open at %s, and its entrants rely on that."
                    .formatted(contest.opensAt()));
          }
          return contest.opensAt() == null ? contest.openedAt(now()) : contest;
        });
  }

  /** Gives an entrant a new invite. The old one, and any token that it gave, stop working. */
  public Credential replaceInvite(String organiserKey, String name) {
    Contest changed =
        order(
            organiserKey,
            contest -> {
              int entrant = entrantNamed(contest, name);
              if (contest.phase(now()) != Contest.Phase.ANNOUNCED) {
                throw Refusal.Kind.CONFLICT.because(
                    "already_open",
                    "An invite can be replaced only before the contest opens. Disqualify the entrant instead.");
              }
              if (contest.announcement().entrants().get(entrant).house() != null) {
                throw Refusal.Kind.BAD_INPUT.because(
                    "house_entrant", "The house plays this entrant, which has no invite.");
              }
              return contest.with(
                  entrant,
                  new Contest.Entry(contest.entries().get(entrant).generation() + 1, null, null));
            });
    return invite(changed, entrantNamed(changed, name));
  }

  public Contest disqualify(String organiserKey, String name, String reason) {
    return order(
        organiserKey,
        contest -> {
          int entrant = entrantNamed(contest, name);
          return contest.isDisqualified(entrant)
              ? contest
              : requireRunning(contest)
                  .with(new ContestResult.Disqualification(entrant, now(), reason));
        });
  }

  public Contest abandon(String organiserKey, String reason) {
    return order(
        organiserKey,
        contest ->
            contest.abandoned() != null
                ? contest
                : requireRunning(contest)
                    .closed(now(), new ContestResult.Abandonment(now(), reason, false)));
  }

  /** A contest's terms for the operator, even after a takedown. */
  public Announcement announced(String id) {
    return records.get(id).announcement();
  }

  /** Ends a contest that is still running as void, and withholds it. No statement is altered. */
  public void takeDown(String id) {
    var why = new ContestResult.Abandonment(now(), "The arena's operator took it down.", true);
    records.change(
        id,
        contest ->
            contest.phase(now()).compareTo(Contest.Phase.OPEN) > 0
                ? contest
                : contest.closed(now(), why));
    records.withhold(id);
  }

  private Contest order(String organiserKey, UnaryOperator<Contest> change) {
    Credential key = Credential.read(organiserKey, Credential.Role.ORGANISER);
    return records.change(key.contestId(), contest -> change.apply(key.opening(contest)));
  }

  private Contest requireRunning(Contest contest) {
    if (contest.phase(now()).compareTo(Contest.Phase.OPEN) > 0) {
      throw ContestRecords.closed();
    }
    return contest;
  }

  private static int entrantNamed(Contest contest, String name) {
    return IntStream.range(0, contest.entries().size())
        .filter(entrant -> BlockedNames.alike(contest.name(entrant), name))
        .findFirst()
        .orElseThrow(
            () ->
                Refusal.Kind.NOT_FOUND.because(
                    "unknown_entrant",
                    "Nobody on the roster is called %s. Give the name as the roster has it."
                        .formatted(Refusal.quote(name))));
  }

  /** The contest that a credential belongs to. */
  public Contest of(Credential credential) {
    return credential.opening(records.visible(credential.contestId()));
  }

  /** What an invite is for, without using it. */
  public static Credential invited(String invite) {
    return Credential.read(invite, Credential.Role.INVITE);
  }

  /**
   * Uses an invite, and gives the entrant's token. Only a newcomer with the same Idempotency-Key
   * can ask again.
   */
  public Credential join(String typed, Newcomer newcomer) {
    Credential invite = invited(typed);
    Contest joined =
        records.change(
            invite.contestId(),
            contest -> {
              Contest.Entry entry = invite.opening(contest).entries().get(invite.entrant());
              if (entry.agent() == null) {
                Agent agent =
                    Agent.declared(
                        contest.name(invite.entrant()),
                        newcomer.agent().model(),
                        newcomer.agent().sentBy());
                return requireRunning(contest)
                    .with(
                        invite.entrant(),
                        new Contest.Entry(entry.generation(), agent, newcomer.keyHash()));
              }
              if (entry.joinedBy() == null || !entry.joinedBy().equals(newcomer.keyHash())) {
                throw Refusal.Kind.CONFLICT.because(
                    "invite_used",
                    "This invite has been used. Go on with the entrantToken that joining gave, or ask the organiser.");
              }
              return contest;
            });
    return Credential.of(joined, Credential.Role.ENTRANT, invite.entrant());
  }

  /**
   * An entrant's open games, once there is one or nothing is left to play, or as they stand when
   * the time is up.
   *
   * @param after with a count of opened games, the wait goes on until there are more than that
   * @param mostBoards how many of the open one-seat games to offer; every open table is offered
   */
  public CompletableFuture<Agenda> next(
      String entrantToken,
      @Nullable Integer after,
      int mostBoards,
      Duration longest,
      String client) {
    Credential token = Credential.read(entrantToken, Credential.Role.ENTRANT);
    Predicate<Agenda> ready =
        agenda ->
            agenda.isOver()
                || (after == null ? !agenda.offers().isEmpty() : agenda.opened() > after);
    return waiters.until(
        agenda(token, mostBoards),
        new Waiters.Awaited<>(
            token.contestId(), () -> agenda(token, mostBoards), ready, agenda -> BETWEEN_LOOKS),
        longest,
        client);
  }

  private Agenda agenda(Credential token, int mostBoards) {
    Contest contest = Director.voidIfRestored(of(token), records, running);
    int entrant = token.entrant();
    ContestRecords.requireQualified(contest, entrant);
    Schedule schedule = records.schedule(contest);
    List<Schedule.Pairing> own =
        schedule.games().stream().filter(game -> game.seats().contains(entrant)).toList();
    Contest.Phase phase = contest.phase(now());
    if (phase != Contest.Phase.OPEN) {
      boolean isOver = phase != Contest.Phase.ANNOUNCED;
      return new Agenda(
          contest,
          entrant,
          isOver,
          List.of(),
          own.size(),
          isOver ? own.size() : 0,
          isOver ? own.size() : 0);
    }
    Progress progress = records.progress(contest);
    int lastOpenRound = progress.lastOpenRound();
    Agent agent = requireNonNull(contest.entries().get(entrant).agent());
    List<Schedule.Pairing> opened =
        own.stream().filter(game -> game.round() <= lastOpenRound).toList();
    List<Schedule.Pairing> unfinished =
        opened.stream().filter(game -> !progress.hasEnded(game.number())).toList();
    List<Schedule.Pairing> boards = unfinished.stream().filter(game -> game.round() == 0).toList();
    List<Offer> offers =
        Stream.concat(
                unfinished.stream().filter(game -> game.round() > 0),
                boards.stream().limit(mostBoards))
            .flatMap(game -> offer(contest, game, entrant, agent).stream())
            .toList();
    int finished = opened.size() - offers.size() - Math.max(0, boards.size() - mostBoards);
    return new Agenda(
        contest, entrant, finished == own.size(), offers, own.size(), finished, opened.size());
  }

  /** Empty where a timeout turns out to have ended the game. */
  private Optional<Offer> offer(Contest contest, Schedule.Pairing game, int entrant, Agent agent) {
    Schedule schedule = records.schedule(contest);
    if (game.round() == 0) {
      return Optional.of(
          new Offer(game, fixtures.stateToken(contest, schedule, game, agent, now())));
    }
    var seat = new SeatId(contest.gameId(game), game.seats().indexOf(entrant));
    SeenTable table =
        fixtures
            .tables()
            .scheduled()
            .arrive(fixtures.plan(contest, schedule, game), seat.seat(), agent);
    return table.table().phase().hasEnded()
        ? Optional.empty()
        : Optional.of(new Offer(game, fixtures.tables().seatToken(seat)));
  }
}
