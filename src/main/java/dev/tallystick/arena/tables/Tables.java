package dev.tallystick.arena.tables;

import static java.util.Objects.requireNonNull;

import dev.tallystick.arena.players.PlayerData;
import dev.tallystick.arena.players.Players;
import dev.tallystick.arena.receipts.ContestGames;
import dev.tallystick.arena.receipts.Receipts;
import dev.tallystick.arena.waits.Waiters;
import dev.tallystick.catalog.Catalog;
import dev.tallystick.game.About;
import dev.tallystick.game.Forfeit;
import dev.tallystick.game.House;
import dev.tallystick.game.Options;
import dev.tallystick.game.Run;
import dev.tallystick.game.TableGame;
import dev.tallystick.game.TapeEntry;
import dev.tallystick.proof.receipt.Agent;
import dev.tallystick.refusal.Feature;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.shelf.Drawer;
import dev.tallystick.shelf.Place;
import dev.tallystick.shelf.Quota;
import dev.tallystick.shelf.Shelf;
import dev.tallystick.signing.Entropy;
import dev.tallystick.signing.KeyRing;
import dev.tallystick.signing.Purpose;
import dev.tallystick.signing.Tokens;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Making, joining and playing at tables. */
public final class Tables implements PlayerData {
  /** How often upkeep calls {@link #beat}. */
  public static final Duration HEARTBEAT = Duration.ofSeconds(1);

  static final String CARRIED =
      "Two agents can still meet in Triad Duel, at /api/games/triad-duel.";

  /**
   * How much may be stored.
   *
   * @param clientTables made by one client in a day
   * @param clientOpen open tables made by one client in an hour
   */
  public record Caps(int clientTables, int tables, int clientOpen, int open, Set<Feature> off) {}

  /**
   * What a caller asks of a new table.
   *
   * @param house the house player of each seat that has one
   */
  public record Setup(
      TableGame<?, ?> game,
      Options options,
      Map<Integer, House> house,
      int moveSeconds,
      boolean open) {}

  /** A seat that has been taken. */
  public record Joined(SeatId seat, SeenTable table) {}

  private static final Agent DELETED = Agent.declared("deleted player", null, null);

  private final KeyRing ring;
  private final Tokens tokens;
  private final InstantSource clock;
  private final Players players;
  private final Drawer<Table> tables;
  private final Quota perClient;
  private final Outages outages;
  private final Waiters waiters;
  private final ContestGames contests;
  private final TableStore store;
  private final Lobby lobby;

  /**
   * A mark under {@code <player id>-<table id>} that holds when it lapses, for finding a player's
   * tables.
   */
  private final Drawer<Instant> seated;

  public Tables(
      Shelf shelf,
      Catalog catalog,
      KeyRing ring,
      InstantSource clock,
      Players players,
      Receipts receipts,
      ContestGames contests,
      Waiters waiters,
      Caps caps) {
    this.ring = ring;
    this.tokens = new Tokens(ring);
    this.clock = clock;
    this.players = players;
    this.tables =
        shelf
            .drawer(Place.session("tables"), Table.class, caps.tables(), Table::keptUntil)
            .needingShelf(CARRIED);
    this.seated =
        shelf.drawer(
            Place.session("players-tables"), Instant.class, Integer.MAX_VALUE, lapses -> lapses);
    this.perClient =
        new Quota(shelf, "tables", caps.clientTables(), "new tables a day for each client");
    this.outages = new Outages(shelf, clock);
    this.waiters = waiters;
    this.contests = contests;
    if (shelf.isShared()) {
      waiters.follow(tables);
    }
    this.store =
        new TableStore(
            tables, catalog, ring, clock, new Clocks(outages), receipts, contests, waiters);
    this.lobby = new Lobby(shelf, store, caps);
  }

  public SeenTable create(Setup setup, String client) {
    if (setup.open()) {
      lobby.requireOn();
    }
    About game = setup.game().about();
    List<Seat> seats =
        IntStream.range(0, setup.game().seats(setup.options()))
            .mapToObj(
                seat ->
                    setup.house().containsKey(seat) ? Seat.of(setup.house().get(seat)) : Seat.FREE)
            .toList();
    Instant now = clock.instant();
    var terms =
        new Table.Terms(
            game.id(),
            game.rules(),
            setup.options().values(),
            setup.moveSeconds(),
            setup.open(),
            ring.at(now).number(),
            null);
    var table = new Table(Entropy.id(), terms, Phase.WAITING, seats, List.of(), now.toEpochMilli());
    tables.requireRoom();
    if (table.freeSeats().isEmpty()) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_field", "Leave at least one seat out of house, for a player to join.");
    }
    perClient.take(client, 1, now.plus(Duration.ofDays(1)));
    if (setup.open()) {
      lobby.add(table, client);
    }
    tables.create(table.id(), table);
    return store.look(table.id());
  }

  /** The tables of contests, which are made and filled in another way. */
  public ScheduledTables scheduled() {
    return new ScheduledTables(tables, store, clock);
  }

  public String invite(SeatId seat) {
    return tokens.seal(Purpose.TABLE_INVITE, seat.fields(), clock.instant());
  }

  public String seatToken(SeatId seat) {
    return tokens.seal(Purpose.TABLE_SEAT, seat.fields(), clock.instant());
  }

  /** The seat that an invite is for. A whole joinUrl will do. */
  public SeatId invited(String invite) {
    return SeatId.read(
        tokens.open(Purpose.TABLE_INVITE, invite.substring(invite.indexOf('#') + 1)));
  }

  public SeatId seatOf(String seatToken) {
    return SeatId.read(tokens.open(Purpose.TABLE_SEAT, seatToken));
  }

  /** Takes an invite's seat. Only the same newcomer can ask again, after a lost reply. */
  public Joined join(SeatId invited, Newcomer newcomer) {
    return join(invited.tableId(), newcomer, table -> newcomer.invitedTo(table, invited.seat()));
  }

  /** Takes any free seat at an open table. */
  public Joined joinOpen(String tableId, Newcomer newcomer) {
    return join(tableId, newcomer, newcomer::atOpen);
  }

  private Joined join(String id, Newcomer newcomer, ToIntFunction<Table> seatAt) {
    Agent agent = newcomer.agent();
    players.blockedNames().requireAllowed(agent.name());
    var taken = new AtomicInteger();
    TableStore.Change sit =
        (state, now) -> {
          int seat = seatAt.applyAsInt(state.table());
          taken.set(seat);
          if (!state.table().seats().get(seat).awaitsPlayer()) {
            return state;
          }
          if (agent.playerId() != null) {
            seated.create(agent.playerId() + "-" + id, state.goneBy());
          }
          return state
              .with(seat, free -> free.takenBy(agent, newcomer.keyHash()))
              .startedIfFull(now);
        };
    SeenTable table =
        players.storing(
            agent.playerId(),
            () -> store.change(id, sit),
            () -> forget(requireNonNull(agent.playerId()), id));
    return new Joined(new SeatId(id, taken.get()), table);
  }

  public SeenTable look(String tableId) {
    return store.look(tableId);
  }

  /** The open tables that have a free seat, newest first. */
  public List<SeenTable> open() {
    return lobby.list();
  }

  /**
   * Plays a seat's action for one of its turns. The action that it has already played for that turn
   * changes nothing. An illegal one is counted, and then refused.
   */
  public SeenTable move(SeatId id, int turn, String typed) {
    var refusal = new AtomicReference<@Nullable Refusal>();
    SeenTable table =
        store.change(
            id.tableId(),
            (state, now) -> {
              refusal.set(null);
              Seat seat = state.table().seats().get(id.seat());
              players.requireActive(seat.playerId());
              if (turn < seat.turn() && state.wasPlayed(id.seat(), turn, typed)) {
                return state;
              }
              // A seat whose time ran out while it was thinking gets the result, which is all that
              // is left to it.
              if (turn == seat.turn() && state.table().phase().hasEnded()) {
                return state;
              }
              requireTurn(state, id.seat(), turn);
              requirePlayable(state, id.seat());
              String action = state.run().read(id.seat(), typed);
              String objection = state.run().objection(id.seat(), action).orElse(null);
              if (objection == null) {
                return state.after(TapeEntry.of(id.seat(), action), now);
              }
              refusal.set(
                  new Run.Illegal(0, typed, objection, state.run().legalActions(id.seat()))
                      .refusal());
              return state.with(id.seat(), Seat::refused);
            });
    Refusal illegal = refusal.get();
    if (illegal != null) {
      throw illegal;
    }
    return table;
  }

  private static void requireTurn(TableRun state, int seat, int turn) {
    int current = state.table().seats().get(seat).turn();
    if (turn != current) {
      throw Refusal.Kind.CONFLICT
          .because(
              "stale_turn",
              "This seat is at turn %d, and can move only there. Read its state, and send the turn that it gives."
                  .formatted(current))
          .with("turn", current);
    }
    if (!state.toMove().contains(seat)) {
      throw Refusal.Kind.CONFLICT.because(
          "not_your_turn",
          state.run().forfeits().has(seat)
              ? "This seat has resigned or run out of time. Read its state for the result."
              : "It is not this seat's turn. Read its state with waitSeconds until yourTurn is true.");
    }
  }

  private TableRun requirePlayable(TableRun state, int seat) {
    Table.Scheduled contest = state.table().terms().contest();
    if (contest != null) {
      contests.requirePlayable(contest.place(), seat);
    }
    return state;
  }

  /** Gives the game up. A table that is still waiting for players is aborted instead. */
  public SeenTable resign(SeatId id) {
    return store.change(
        id.tableId(),
        (state, now) ->
            switch (state.table().phase()) {
              case WAITING -> {
                if (state.table().terms().contest() != null) {
                  throw Refusal.Kind.CONFLICT.because(
                      "not_begun",
                      "A contest's table waits for all of its entrants, or until its grace is over. Resign once its game has begun.");
                }
                yield state.aborted(now);
              }
              case PLAYING ->
                  state.run().forfeits().has(id.seat())
                      ? state
                      : requirePlayable(state, id.seat())
                          .after(TapeEntry.of(List.of(id.seat()), Forfeit.RESIGN), now);
              case OVER, ABORTED -> state;
            });
  }

  /**
   * The table once it is ready or has ended, or as it stands when the time is up. No thread waits
   * for it.
   */
  public CompletableFuture<SeenTable> await(
      SeenTable known, Duration longest, String client, Predicate<SeenTable> ready) {
    Predicate<SeenTable> done = ready.or(table -> table.table().phase().hasEnded());
    String id = known.table().id();
    return waiters.until(
        known,
        new Waiters.Awaited<>(id, () -> store.look(id), done, SeenTable::untilNextDeadline),
        longest,
        client);
  }

  /** Refuses where this client's next request could not wait. */
  public void requireRoomToWait(String client) {
    waiters.requireRoom(client);
  }

  /**
   * Shows that the arena is up. An arena with no tables has no clocks to protect, and writes
   * nothing.
   */
  public void beat() {
    try {
      if (tables.count() > 0) {
        outages.beat();
      }
    } catch (Refusal unavailable) {
      // The shelf has reported its fault, and the missing beats will be found as an outage.
    }
  }

  /** Refuses a table that is not there, or that the operator cannot take down alone. */
  public void requireRemovable(String tableId) {
    if (store.look(tableId).table().terms().contest() != null) {
      throw Refusal.Kind.CONFLICT.because(
          "contest_table", "This table is a game of a contest, whose organiser can abandon it.");
    }
  }

  /** Removes a table for good. A receipt that its seats have been given stays valid. */
  public void takeDown(String tableId) {
    requireRemovable(tableId);
    tables.remove(tableId);
    waiters.wake(tableId);
  }

  @Override
  public void purge(String playerId) {
    seated
        .keys(playerId + "-")
        .forEach(mark -> forget(playerId, mark.substring(playerId.length() + 1)));
  }

  /** The mark goes last, so that a purge that is cut short finds the table again. */
  private void forget(String playerId, String tableId) {
    while (true) {
      Drawer.Held<Table> held = tables.hold(tableId);
      Table nameless = held.value().map(table -> table.replacing(playerId, DELETED)).orElse(null);
      if (nameless == null || tables.swap(held, nameless)) {
        break;
      }
    }
    tables.dropHistory(tableId);
    seated.remove(playerId + "-" + tableId);
  }
}
