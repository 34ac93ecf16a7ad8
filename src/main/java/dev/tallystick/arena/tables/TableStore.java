package dev.tallystick.arena.tables;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.tallystick.arena.receipts.Attempt;
import dev.tallystick.arena.receipts.ContestGames;
import dev.tallystick.arena.receipts.Receipts;
import dev.tallystick.arena.waits.Waiters;
import dev.tallystick.catalog.Catalog;
import dev.tallystick.game.Game;
import dev.tallystick.game.House;
import dev.tallystick.game.Options;
import dev.tallystick.game.Run;
import dev.tallystick.proof.receipt.Attested;
import dev.tallystick.proof.receipt.ContestPlace;
import dev.tallystick.proof.receipt.Continuity;
import dev.tallystick.proof.receipt.Issued;
import dev.tallystick.proof.receipt.Receipt;
import dev.tallystick.proof.receipt.SeedSource;
import dev.tallystick.proof.receipt.TableFacts;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.shelf.Drawer;
import dev.tallystick.signing.Key;
import dev.tallystick.signing.KeyRing;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The tables on the shelf. Every change is one compare-and-swap, made before anything of it is
 * shown.
 */
final class TableStore {
  private static final int REMEMBERED_RUNS = 4096;

  /** A table that nobody has asked about for this long has most likely ended. */
  private static final Duration BUSY = Duration.ofMinutes(2);

  private final Drawer<Table> tables;
  private final Catalog catalog;
  private final KeyRing ring;
  private final InstantSource clock;
  private final Clocks clocks;
  private final Receipts receipts;
  private final ContestGames contests;
  private final Waiters waiters;

  /** The latest run of each busy table, so that a move need not replay the tape. */
  private final Cache<String, TableRun> recent =
      Caffeine.newBuilder()
          .maximumSize(REMEMBERED_RUNS)
          .expireAfterAccess(BUSY)
          .executor(Runnable::run)
          .build();

  /** One step of a table. It may run more than once, and may refuse. */
  interface Change {
    TableRun of(TableRun state, long now);
  }

  TableStore(
      Drawer<Table> tables,
      Catalog catalog,
      KeyRing ring,
      InstantSource clock,
      Clocks clocks,
      Receipts receipts,
      ContestGames contests,
      Waiters waiters) {
    this.tables = tables;
    this.catalog = catalog;
    this.ring = ring;
    this.clock = clock;
    this.clocks = clocks;
    this.receipts = receipts;
    this.contests = contests;
    this.waiters = waiters;
  }

  SeenTable look(String id) {
    return change(id, (state, now) -> state);
  }

  /**
   * Timeouts are stored first, in a step of their own, since even a refusal of the change would
   * tell of them.
   */
  SeenTable change(String id, Change change) {
    while (true) {
      Drawer.Held<Table> held = tables.hold(id);
      TableRun stored = replayed(held.value().orElseThrow(TableStore::unknown));
      long now = clock.millis();
      TableRun settled = clocks.settled(stored, now);
      if (!settled.table().equals(stored.table())) {
        write(held, settled);
        continue;
      }
      TableRun next = change.of(stored, now);
      if (next.table().equals(stored.table()) || write(held, next)) {
        return seen(next, now);
      }
    }
  }

  /** Plays a table of house players to its end, which gives its receipt. It is never stored. */
  void playOut(Table table) {
    TableRun played = begun(table).startedIfFull(clock.millis());
    receipt(played);
    receipts.countPlay(played.run(), true);
  }

  static Refusal unknown() {
    return Refusal.Kind.NOT_FOUND.because(
        "unknown_table",
        "There is no such table. Check its id or token. A table is kept for %d days after its end."
            .formatted(Table.KEPT.toDays()));
  }

  private boolean write(Drawer.Held<Table> held, TableRun next) {
    boolean written = tables.swap(held, next.table());
    if (written) {
      Table before = held.value().orElseThrow();
      if (next.table().tape().size() > before.tape().size()) {
        receipts.countPlay(next.run(), before.tape().isEmpty());
      }
      recent.put(next.table().id(), next);
      waiters.wake(next.table().id());
    }
    return written;
  }

  /** A stored tape only ever grows, so a remembered run that is no longer is a beginning of it. */
  private TableRun replayed(Table table) {
    List<String> tape = table.tape();
    TableRun known = recent.getIfPresent(table.id());
    int played = known == null ? 0 : known.run().actions().size();
    if (known == null
        || played > tape.size()
        || !known.run().actions().equals(tape.subList(0, played))) {
      known = begun(table);
      played = 0;
    } else if (played == tape.size()) {
      return new TableRun(table, known.run(), known.houseSecret());
    }
    var state =
        new TableRun(
            table,
            known.run().play(tape.subList(played, tape.size())).whole(),
            known.houseSecret());
    recent.put(table.id(), state);
    return state;
  }

  private TableRun begun(Table table) {
    Table.Terms terms = table.terms();
    Game<?, ?> game = catalog.find(terms.game(), terms.rules()).orElseThrow(Catalog::newerRules);
    Options options = Options.read(game, terms.options());
    if (terms.contest() != null) {
      ContestPlace place = terms.contest().place();
      return new TableRun(
          table, Run.start(game, options, contests.seed(place)), contests.houseSecret(place));
    }
    Key key =
        ring.namedByToken(terms.key())
            .orElseThrow(
                () ->
                    Refusal.Kind.GONE.because(
                        "key_retired",
                        "The key behind this table has been retired. Make a new table."));
    return new TableRun(
        table,
        Run.start(game, options, key.macHex("seed/table", table.id())),
        key.macHex("house/table", table.id()));
  }

  private SeenTable seen(TableRun state, long now) {
    var deadlines = new TreeMap<Integer, Instant>();
    clocks
        .deadlines(state, now)
        .forEach((seat, due) -> deadlines.put(seat, Instant.ofEpochMilli(due)));
    return new SeenTable(
        state.table(),
        state.run(),
        deadlines,
        state.table().phase() == Phase.WAITING
            ? Instant.ofEpochMilli(clocks.fillBy(state.table(), now))
            : null,
        Instant.ofEpochMilli(now),
        state.table().phase() == Phase.OVER ? receipt(state) : null);
  }

  private Issued receipt(TableRun state) {
    Table table = state.table();
    List<Seat> seats = table.seats();
    var house = new TreeMap<String, House>();
    for (int seat = 0; seat < seats.size(); seat++) {
      House level = seats.get(seat).house();
      if (level != null) {
        house.put(Integer.toString(seat), level);
      }
    }
    List<Integer> absent =
        IntStream.range(0, seats.size()).filter(seat -> seats.get(seat).absent()).boxed().toList();
    Table.Scheduled contest = table.terms().contest();
    Attested context =
        contest == null
            ? Attested.NOTHING
            : Attested.NOTHING.with(ContestPlace.MEMBER, contest.place());
    var facts =
        new TableFacts(
            table.terms().moveSeconds(),
            house,
            seats.stream().map(Seat::illegalActions).toList(),
            absent.isEmpty() ? null : absent);
    var attempt =
        new Attempt(
            "table|" + table.id(),
            seats.stream().map(seat -> requireNonNull(seat.agent())).toList(),
            SeedSource.DRAWN,
            Continuity.of(state.run().game().about(), SeedSource.DRAWN, true),
            context.with(TableFacts.MEMBER, facts),
            true);
    Receipt receipt =
        receipts.payload(state.run(), attempt, Instant.ofEpochMilli(table.changedAt()));
    return contest == null ? receipts.sign(receipt) : contests.finish(contest.place(), receipt);
  }
}
