package dev.tallystick.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tallystick.api.arena.DuelRoutes;
import dev.tallystick.api.arena.GameRoutes;
import dev.tallystick.api.arena.LinkPlay;
import dev.tallystick.api.arena.TrustRoutes;
import dev.tallystick.api.discovery.OpenApi;
import dev.tallystick.http.DuelCalls;
import dev.tallystick.http.GameCalls;
import dev.tallystick.http.Limits;
import dev.tallystick.http.Server;
import dev.tallystick.http.VerifyCall;
import dev.tallystick.pages.Site;
import dev.tallystick.play.Duels;
import dev.tallystick.play.Seeds;
import dev.tallystick.play.Tapes;
import dev.tallystick.receipt.Receipts;
import dev.tallystick.signing.KeyRing;
import dev.tallystick.signing.Tokens;
import dev.tallystick.verify.Verifier;
import java.time.InstantSource;
import java.util.List;

/** One running arena: every service, wired to its keys and its clock, behind one server. */
public final class Arena implements AutoCloseable {
  private final Server server;

  public Arena(Server.Address address, KeyRing ring, Limits limits, InstantSource clock) {
    var tokens = new Tokens(ring, clock);
    var receipts = new Receipts(ring, clock, requireNonNullElse(address.publicUrl(), "tallystick"));
    var games = new GameCalls(new Tapes(new Seeds(ring, clock), tokens, receipts, clock));
    var duels = new DuelCalls(new Duels(tokens, receipts, clock));
    var verify = new VerifyCall(new Verifier(ring.publicKeys()));
    server =
        new Server(
            address,
            limits,
            List.of(
                // Before the one-seat games, whose {game} would match its paths too.
                new DuelRoutes(duels),
                new GameRoutes(games),
                new LinkPlay(games),
                new TrustRoutes(ring, clock, verify),
                new OpenApi(),
                new Site()));
  }

  public Server server() {
    return server;
  }

  @Override
  public void close() {
    server.close();
  }
}
