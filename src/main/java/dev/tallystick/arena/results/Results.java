package dev.tallystick.arena.results;

import dev.tallystick.arena.log.PublicLog;
import dev.tallystick.arena.players.BlockedNames;
import dev.tallystick.arena.players.Player;
import dev.tallystick.arena.players.PlayerData;
import dev.tallystick.arena.players.Players;
import dev.tallystick.arena.sessions.Seeds;
import dev.tallystick.arena.sessions.Session;
import dev.tallystick.arena.sessions.Turn;
import dev.tallystick.catalog.Catalog;
import dev.tallystick.game.Game;
import dev.tallystick.game.Options;
import dev.tallystick.game.Run;
import dev.tallystick.game.Status;
import dev.tallystick.proof.log.Facts;
import dev.tallystick.proof.receipt.Agent;
import dev.tallystick.proof.receipt.Issued;
import dev.tallystick.proof.receipt.Receipt;
import dev.tallystick.proof.receipt.TableFacts;
import dev.tallystick.proof.receipt.VerifiedReceipt;
import dev.tallystick.proof.standings.Entry;
import dev.tallystick.proof.standings.Leaderboard;
import dev.tallystick.proof.standings.Owner;
import dev.tallystick.proof.standings.Profile;
import dev.tallystick.proof.standings.Row;
import dev.tallystick.proof.standings.StandingsViews;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.shelf.Drawer;
import dev.tallystick.shelf.Place;
import dev.tallystick.shelf.Quota;
import dev.tallystick.shelf.Shelf;
import dev.tallystick.signing.Json;
import dev.tallystick.signing.Statement;
import java.time.Duration;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Results that their owners have published on this arena's shelf, once for each attempt. */
public final class Results implements PlayerData {

  /**
   * How many results may be published.
   *
   * @param aDay by one client and the players that it made
   */
  public record Caps(int aDay, int inAll) {}

  /**
   * A result that is now published.
   *
   * @param isNew false where it had been before
   */
  public record Publication(Row row, boolean isNew) {}

  /** A published result played again. */
  public record Replay(Row row, Run run, String receipt) {}

  private final Catalog catalog;
  private final Shelf shelf;
  private final Players players;
  private final Seeds seeds;
  private final InstantSource clock;
  private final Drawer<Published> drawer;
  private final Quota quota;
  private final ResultIndex index;
  private final ResultLog log;

  public Results(
      Catalog catalog,
      Shelf shelf,
      Players players,
      Seeds seeds,
      InstantSource clock,
      PublicLog log,
      Caps caps) {
    this.catalog = catalog;
    this.shelf = shelf;
    this.players = players;
    this.seeds = seeds;
    this.clock = clock;
    this.drawer = shelf.drawer(Place.lasting("results"), Published.class, caps.inAll());
    this.quota =
        new Quota(
            shelf,
            "results",
            caps.aDay(),
            "published results a day for each client and its players");
    this.log = new ResultLog(drawer, log);
    this.index = new ResultIndex(drawer, players, catalog);
  }

  /**
   * Reads the standings, with every acknowledged change in them. A {@link Leaderboard} must not
   * leave the reader.
   */
  public <R> R read(Function<StandingsViews, R> reader) {
    requireShelf();
    return index.read(reader);
  }

  public void requireShelf() {
    shelf.require("Fold receipts into leaderboards and profiles with POST /api/standings.");
  }

  public LocalDate today() {
    return seeds.today().day();
  }

  /** Publishes a player's own receipt. */
  public Publication publish(VerifiedReceipt receipt, Player owner) {
    return publish(Entry.of(receipt), receipt.statement(), owner);
  }

  /** Publishes a receipt that this arena has just signed for the player. */
  public Publication publish(Issued receipt, Player owner) {
    return publish(Entry.of(receipt), receipt.statement(), owner);
  }

  /** Whether it is still the day on which this session may be published under a name. */
  public boolean startedToday(Session session) {
    return LocalDate.ofInstant(session.startedAt(), ZoneOffset.UTC).equals(today());
  }

  private Publication publish(Entry entry, String statement, Player owner) {
    requireShelf();
    if (entry.context().members().has(TableFacts.MEMBER)) {
      throw Refusal.Kind.AGAINST_THE_RULES.because(
          "not_publishable",
          "Nothing shows that a table's seats were different people, so its receipt cannot be published to a leaderboard.");
    }
    requireOwner(owner, entry.agents().get(0).playerId());
    return publish(entry, statement, null, owner.id());
  }

  /** Refuses anyone but the player of a run. Null is a guest's run, which nobody can claim. */
  public static void requireOwner(Player owner, @Nullable String playerId) {
    if (!owner.id().equals(playerId)) {
      throw Refusal.Kind.FORBIDDEN.because(
          "not_the_owner",
          "Only the player whom a receipt names can publish it. Start a game with your player"
              + " token, and publish that one.");
    }
  }

  /** Publishes a finished session that has no player, under a name that anyone could use. */
  public Publication publishByName(Turn end, Agent agent, @Nullable String url, String client) {
    requireShelf();
    if (!end.session().attested().byName()) {
      throw Refusal.Kind.FORBIDDEN.because(
          "not_the_owner",
          "This game was not started to be published under a name. Start one that is.");
    }
    if (end.receipt() == null) {
      throw unfinished();
    }
    if (!startedToday(end.session())) {
      throw Refusal.Kind.AGAINST_THE_RULES.because(
          "earlier_day",
          "A game is submitted on the UTC day on which it started. Start a new one.");
    }
    Issued receipt = end.receipt();
    return publish(Entry.of(receipt).playedBy(agent), receipt.statement(), url, client);
  }

  private Publication publish(Entry entry, String statement, @Nullable String url, String holder) {
    if (entry.results().get(0).status() == Status.PLAYING) {
      throw unfinished();
    }
    if (!entry.continuity().ranks(entry.seedSource())) {
      throw Refusal.Kind.AGAINST_THE_RULES.because(
          "not_publishable",
          "Hosted leaderboards take only drawn or daily boards, witnessed where they hide"
              + " something. Start a game with no seed of your own.");
    }
    if (catalog
        .find(entry.game(), entry.rules())
        .filter(game -> Options.read(game, entry.options()).isStandard(game))
        .isEmpty()) {
      throw Refusal.Kind.AGAINST_THE_RULES.because(
          "not_publishable",
          "Hosted leaderboards take only games in which you play your own side under listed options. Start one, or fold this receipt with POST /api/standings.");
    }
    Agent agent = entry.agents().get(0);
    players.blockedNames().requireAllowed(agent.name());
    if (drawer.get(entry.id()).isEmpty()) {
      log.requireNotRemoved(entry.id());
      quota.take(
          agent.playerId() == null ? shelf.disguise(holder) : players.shareOf(holder),
          1,
          clock.instant().plus(Duration.ofDays(1)));
    }
    boolean isNew =
        players.storing(
            agent.playerId(),
            () -> drawer.create(entry.id(), new Published(entry, statement, url)),
            () -> remove(List.of(entry.id())));
    log.enter(isNew ? List.of(Facts.of(entry)) : log.facts(entry.id()).stream().toList());
    // It may have been published and removed since the check above.
    log.requireNotRemoved(entry.id());
    return new Publication(
        read(views -> views.row(entry.id())).orElseThrow(ResultLog::removed), isNew);
  }

  /** What a result's leaf hashes, for as long as the result is shown. */
  public Optional<Facts> facts(String id) {
    return read(views -> views.row(id)).flatMap(shown -> log.facts(id));
  }

  public Optional<Long> placeInLog(String id) {
    return log.indexOf(id);
  }

  public static Refusal unfinished() {
    return Refusal.Kind.AGAINST_THE_RULES.because(
        "not_finished", "Play the game to its end before you publish it.");
  }

  /** True of a result that has since been taken down, too. */
  public boolean wasPublished(String id) {
    return drawer.get(id).isPresent() || log.wasRemoved(id);
  }

  public Row row(String id) {
    Optional<Row> row = read(views -> views.row(id));
    if (row.isEmpty()) {
      // The index leaves a damaged record out, and reading it refuses with that reason.
      drawer.get(id);
    }
    return row.orElseThrow(Results::unknown);
  }

  /** A daily result's replay would show the day's board, so it is locked until that day ends. */
  public Replay replay(String id) {
    Row row = row(id);
    String statement = drawer.get(id).map(Published::receipt).orElseThrow(Results::unknown);
    Receipt receipt =
        Json.mapper()
            .convertValue(Statement.read(statement).payload().orElseThrow(), Receipt.class);
    Game<?, ?> game =
        catalog.find(row.game(), row.division().rules()).orElseThrow(Results::unknown);
    Options options = Options.read(game, row.division().options());
    String seed =
        receipt.seed() != null ? receipt.seed() : seeds.ofEndedDay(game, options, row.day());
    return new Replay(
        row, Run.start(game, options, seed).play(receipt.match().actions()).whole(), statement);
  }

  private static Refusal unknown() {
    return Refusal.Kind.NOT_FOUND.because(
        "unknown_result",
        "No published result has this id. Take one from a leaderboard or a profile.");
  }

  public Profile profile(String playerId) {
    Optional<Profile> played = read(views -> views.profile(Owner.player(playerId)));
    return players
        .find(playerId)
        .map(player -> Profile.of(player.id(), player.name(), played))
        .or(() -> played)
        .orElseThrow(
            () ->
                Refusal.Kind.NOT_FOUND.because(
                    "unknown_player", "No player has this id. Take one from a leaderboard."));
  }

  /** Removes a result for good. */
  public void takeDown(String id) {
    remove(List.of(row(id).id()));
  }

  /** Removes a player's own result for good. It may be repeated. */
  public void withdraw(String id, Player owner) {
    Optional<Row> row = read(views -> views.row(id));
    if (row.isEmpty() && !wasPublished(id)) {
      throw unknown();
    }
    if (row.isPresent() && !owner.id().equals(row.get().agent().playerId())) {
      throw Refusal.Kind.FORBIDDEN.because(
          "not_the_owner", "Only the player who published a result can withdraw it.");
    }
    remove(List.of(id));
  }

  /** Removes results for good. An id that has no result is passed over. */
  public void remove(List<String> ids) {
    log.remove(ids);
  }

  /** The rows that are published under a name. It reads every result. */
  public List<Row> underName(String name) {
    requireShelf();
    return drawer.search(
        (id, published) ->
            published.rows().stream().filter(row -> BlockedNames.alike(row.agent().name(), name)));
  }

  /** Removes every result published under a name, and gives their number. */
  public int takeDownName(String name) {
    List<String> ids = underName(name).stream().map(Row::id).toList();
    remove(ids);
    return ids.size();
  }

  @Override
  public void purge(String playerId) {
    remove(index.leaving());
  }

  /**
   * Finishes what a crash cut short, and logs the results that are older than the log. Afterwards
   * the shelf has no result of a deleted player, and agrees with the log.
   */
  public void mend() {
    List<String> shown = read(StandingsViews::ids);
    remove(index.leaving());
    log.mend(shown);
  }
}
