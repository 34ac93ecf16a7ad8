package dev.tallystick.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tallystick.api.arena.DuelRoutes;
import dev.tallystick.api.arena.GameRoutes;
import dev.tallystick.api.arena.LinkPlay;
import dev.tallystick.api.arena.PlayerRoutes;
import dev.tallystick.api.arena.TrustRoutes;
import dev.tallystick.api.discovery.OpenApi;
import dev.tallystick.http.DuelCalls;
import dev.tallystick.http.GameCalls;
import dev.tallystick.http.Limit;
import dev.tallystick.http.Limits;
import dev.tallystick.http.Server;
import dev.tallystick.http.SessionCalls;
import dev.tallystick.http.VerifyCall;
import dev.tallystick.pages.Site;
import dev.tallystick.play.Duels;
import dev.tallystick.play.Seeds;
import dev.tallystick.play.Sessions;
import dev.tallystick.play.Tapes;
import dev.tallystick.play.Witness;
import dev.tallystick.player.Players;
import dev.tallystick.receipt.Receipts;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.shelf.Shelf;
import dev.tallystick.shelf.Store;
import dev.tallystick.signing.KeyRing;
import dev.tallystick.signing.Tokens;
import dev.tallystick.verify.Verifier;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One running arena: every service, wired to its keys, its shelf and its clock, behind one server.
 */
public final class Arena implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Arena.class);
  private static final Duration FIRST_SWEEP = Duration.ofSeconds(3);
  private static final Duration BETWEEN_SWEEPS = Duration.ofMinutes(15);

  private final Shelf shelf;
  private final Server server;
  private final Thread sweeper = new Thread(this::keepSweeping, "sweeper");

  /** A null store makes an arena with no shelf. */
  public Arena(
      Server.Address address,
      KeyRing ring,
      @Nullable Store store,
      Limits limits,
      InstantSource clock) {
    shelf = new Shelf(store, ring, clock);
    var tokens = new Tokens(ring, clock);
    var receipts = new Receipts(ring, clock, requireNonNullElse(address.publicUrl(), "tallystick"));
    var seeds = new Seeds(ring, clock);
    var players =
        new Players(
            ring,
            clock,
            shelf,
            new Players.Caps(limits.of(Limit.CLIENT_PLAYERS), limits.of(Limit.PLAYERS)));
    var witness =
        new Witness(
            shelf, new Witness.Caps(limits.of(Limit.CLIENT_SESSIONS), limits.of(Limit.SESSIONS)));
    var sessions = new Sessions(seeds, witness, tokens, receipts, clock);

    var turns = new SessionCalls(sessions, players);
    var games = new GameCalls(new Tapes(receipts), turns, players);
    var duels = new DuelCalls(new Duels(tokens, receipts, clock), players);
    var verify = new VerifyCall(new Verifier(ring.publicKeys()));
    server =
        new Server(
            address,
            limits,
            List.of(
                // Before the one-seat games, whose {game} would match its paths too.
                new DuelRoutes(duels),
                new GameRoutes(games, turns),
                new LinkPlay(games),
                new PlayerRoutes(players),
                new TrustRoutes(ring, clock, seeds, verify),
                new OpenApi(),
                new Site()));
    if (shelf.exists()) {
      sweeper.setDaemon(true);
      sweeper.start();
    }
  }

  private void keepSweeping() {
    try {
      Thread.sleep(FIRST_SWEEP.toMillis());
      while (true) {
        try {
          shelf.sweep();
        } catch (Refusal unavailable) {
          LOG.warn("A sweep of the shelf was cut short. The next one tries again.");
        }
        Thread.sleep(BETWEEN_SWEEPS.toMillis());
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  public Server server() {
    return server;
  }

  public Shelf shelf() {
    return shelf;
  }

  @Override
  public void close() {
    server.close();
    sweeper.interrupt();
    try {
      sweeper.join();
      shelf.close();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
