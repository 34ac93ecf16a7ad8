package dev.tallystick.cli;

import dev.tallystick.catalog.Catalog;
import dev.tallystick.game.Options;
import dev.tallystick.game.SoloGame;
import dev.tallystick.http.Caller;
import dev.tallystick.http.GameCalls;
import dev.tallystick.play.Board;
import dev.tallystick.play.Scored;
import dev.tallystick.play.Tapes;
import dev.tallystick.receipt.Agent;
import dev.tallystick.receipt.Receipts;
import dev.tallystick.signing.Json;
import dev.tallystick.signing.KeyRing;
import java.time.InstantSource;

/** Loads what the first request will need while the server starts, on a core that would be idle. */
final class WarmUp {
  private WarmUp() {}

  static void begin() {
    var thread = new Thread(WarmUp::playOneTape, "warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  private static void playOneTape() {
    SoloGame<?, ?> game = Catalog.soloGames().get(0);
    var tapes = new Tapes(new Receipts(KeyRing.generate(), InstantSource.system(), ""));
    Scored scored =
        tapes.score(
            game,
            Options.defaults(game),
            Board.known(null),
            game.about().example(),
            Agent.ANONYMOUS);
    Json.bytes(GameCalls.Submitted.of(scored, true, new Caller("", "", null)));
  }
}
