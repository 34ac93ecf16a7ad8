package dev.tallystick.play;

import dev.tallystick.game.Game;
import dev.tallystick.game.Options;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.signing.Json;
import dev.tallystick.signing.KeyRing;
import java.time.InstantSource;
import java.time.LocalDate;

/** The arena's own seeds. None is kept: each is derived again from the key ring when needed. */
public final class Seeds {
  private final KeyRing ring;
  private final InstantSource clock;

  public Seeds(KeyRing ring, InstantSource clock) {
    this.ring = ring;
    this.clock = clock;
  }

  public Board.Drawn draw() {
    return new Board.Drawn(ring.at(clock.instant()).number());
  }

  String of(Session session) {
    if (session.board() instanceof Board.Drawn drawn) {
      return ring.numbered(drawn.key())
          .orElseThrow(Seeds::retired)
          .macHex("seed/drawn", session.id());
    }
    if (session.board() instanceof Board.Daily daily) {
      return daily(session.game(), session.options(), daily.day());
    }
    return ((Board.Known) session.board()).seed();
  }

  private String daily(Game<?, ?> game, Options options, LocalDate day) {
    return ring.on(day)
        .orElseThrow(Seeds::retired)
        .macHex("seed/daily", dailyName(game, options, day));
  }

  static String dailyName(Game<?, ?> game, Options options, LocalDate day) {
    return game.about().id() + "|" + Json.text(options) + "|" + day;
  }

  private static Refusal retired() {
    return Refusal.Kind.GONE.because(
        "key_retired",
        "The key behind this board has been retired. Start a new game, or ask the arena's operator for its seeds.");
  }
}
