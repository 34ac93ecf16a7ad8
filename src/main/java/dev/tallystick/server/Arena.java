package dev.tallystick.server;

import dev.tallystick.arena.contests.ContestResults;
import dev.tallystick.arena.contests.Director;
import dev.tallystick.arena.insights.PlayCounts;
import dev.tallystick.arena.results.Results;
import dev.tallystick.arena.tables.Tables;
import dev.tallystick.arena.waits.Waiters;
import dev.tallystick.http.Limit;
import dev.tallystick.http.Server;
import dev.tallystick.shelf.Shelf;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;

/** One running arena: its services behind a server, and the upkeep of its shelf. */
public final class Arena implements AutoCloseable {
  private static final Duration BEFORE_SWEEP = Duration.ofSeconds(3);
  private static final Duration BETWEEN_SWEEPS = Duration.ofMinutes(15);

  private final Shelf shelf;
  private final Results results;
  private final ContestResults contestResults;
  private final Server server;
  private final Waiters waiters;
  private final PlayCounts counts;
  private final List<Thread> upkeep;

  public Arena(Server.Address address, Services services) {
    shelf = services.shelf();
    results = services.results();
    contestResults = services.contestResults();
    waiters = services.waiters();
    counts = services.insights().counts();
    // A sweep can take minutes, and so can a contest's house games, so each kind of upkeep has a
    // thread of its own.
    upkeep =
        List.of(
            new Thread(sweeping(), "sweeper"),
            repeating(
                "counts",
                new Upkeep.Chore(
                    "Saving the counts of games", PlayCounts.BETWEEN_SAVES, counts::save)),
            repeating(
                "heartbeat",
                new Upkeep.Chore("A heartbeat", Tables.HEARTBEAT, services.tables()::beat)),
            repeating(
                "contests",
                new Upkeep.Chore(
                    "The upkeep of contests", Director.PAUSE, services.director()::advance)));
    shelf.announceKeys();
    server = new Server(address, services.limits(), shelf, services.clock(), Adapters.of(services));
    server.watch(Limit.WAITING, waiters::waiting);
    server.watch(Limit.CONTEST_GAMES, services.contests()::storedGames);
    server.watch(Limit.RUNNING_CONTEST_GAMES, services.contests()::runningGames);
    server.watch(Limit.LEAGUE_ACTIVE_GAMES, services.league()::activeGames);
    server.watch(Limit.LEAGUE_DAILY_GAMES, services.league()::gamesToday);
    if (shelf.exists()) {
      for (Thread thread : upkeep) {
        thread.setDaemon(true);
        thread.start();
      }
    } else {
      server.ready();
    }
  }

  private static Thread repeating(String name, Upkeep.Chore chore) {
    return new Thread(new Upkeep(List.of(chore)), name);
  }

  private Upkeep sweeping() {
    return new Upkeep(
        List.of(
            // The first time, this loads every index, while all that needs none is served.
            new Upkeep.Chore(
                "Loading the indexes and mending the results", Duration.ZERO, this::getReady),
            new Upkeep.Chore("Logging contests", Duration.ZERO, contestResults::mend),
            new Upkeep.Chore("A sweep of the shelf", BEFORE_SWEEP, this::sweep),
            new Upkeep.Chore("Posting the key ring", BETWEEN_SWEEPS, () -> shelf.announceKeys())));
  }

  private void getReady() {
    try {
      shelf.loadIndexes();
      results.mend();
    } finally {
      // A store that is down must not keep the replica from what needs none.
      server.ready();
    }
  }

  private void sweep() {
    if (shelf.takeTurnToSweep(BETWEEN_SWEEPS)) {
      shelf.sweep();
      shelf.saveSnapshots();
    }
  }

  /** Stops in good order. Requests that wait are answered once the notice is over. */
  public void drain(Duration notice) {
    server.drain(notice, waiters::close);
  }

  public Server server() {
    return server;
  }

  @Override
  public void close() {
    waiters.close();
    server.close();
    upkeep.forEach(Thread::interrupt);
    try {
      for (Thread thread : upkeep) {
        thread.join();
      }
      counts.save();
      shelf.close();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
