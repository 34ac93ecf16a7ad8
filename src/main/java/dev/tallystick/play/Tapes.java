package dev.tallystick.play;

import dev.tallystick.game.Options;
import dev.tallystick.game.Run;
import dev.tallystick.game.SoloGame;
import dev.tallystick.receipt.Agent;
import dev.tallystick.receipt.Attempt;
import dev.tallystick.receipt.Attested;
import dev.tallystick.receipt.Continuity;
import dev.tallystick.receipt.Receipts;
import dev.tallystick.receipt.SeedSource;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.signing.Entropy;
import dev.tallystick.signing.Purpose;
import dev.tallystick.signing.Tokens;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** Scores whole tapes, on public boards and on trials. */
public final class Tapes {
  public static final Duration TRIAL_LIFETIME = Duration.ofHours(1);

  /** A board to be played within a time, with the token that stands for it. */
  public record Trial(Session session, String token, Run run) {}

  private final Seeds seeds;
  private final Tokens tokens;
  private final Receipts receipts;
  private final InstantSource clock;

  public Tapes(Seeds seeds, Tokens tokens, Receipts receipts, InstantSource clock) {
    this.seeds = seeds;
    this.tokens = tokens;
    this.receipts = receipts;
    this.clock = clock;
  }

  /** Plays a tape on a board whose seed the caller knows. Nothing is stored. */
  public Scored score(
      SoloGame<?, ?> game, Options options, Board.Known board, List<String> actions, Agent agent) {
    Run.Played played = Run.start(game, options, board.seed()).play(actions);
    Run run = played.whole();
    SeedSource source = board.source(game);
    var attempt =
        new Attempt(
            null,
            List.of(agent),
            source,
            Continuity.of(game.about(), source, false),
            Attested.NOTHING,
            true);
    return new Scored(run, played.ignored(), receipts.issue(run, attempt));
  }

  /** One of the published boards, or a generated one. */
  public Trial trial(SoloGame<?, ?> game, Options options, boolean generated) {
    Board board = generated ? seeds.draw() : new Board.Known(Entropy.pick(game.publicSeeds()));
    Instant now = clock.instant().truncatedTo(ChronoUnit.SECONDS);
    var session =
        new Session(
            Entropy.id(),
            game,
            options,
            board,
            now,
            now.plus(TRIAL_LIFETIME),
            false,
            null,
            Attested.NOTHING,
            List.of());
    return new Trial(
        session,
        tokens.seal(Purpose.STATE, SessionFields.write(session)),
        Run.start(game, options, seeds.of(session)));
  }

  public Session open(SoloGame<?, ?> game, String token) {
    Session session = SessionFields.read(tokens.open(Purpose.STATE, token));
    if (!session.game().about().id().equals(game.about().id())) {
      throw Refusal.Kind.BAD_INPUT.because(
          "wrong_game",
          "This token is for " + session.game().about().id() + ". Send it to that game.");
    }
    if (!clock.instant().isBefore(session.expiresAt())) {
      throw Refusal.Kind.GONE.because(
          "expired", "This game expired at " + session.expiresAt() + ". Start a new one.");
    }
    return session;
  }

  public Scored score(Session trial, List<String> actions, Agent agent) {
    Run.Played played = Run.start(trial.game(), trial.options(), seeds.of(trial)).play(actions);
    Run run = played.whole();
    return new Scored(
        run, played.ignored(), receipts.issue(run, trial.with(agent, run.actions()).attempt()));
  }
}
