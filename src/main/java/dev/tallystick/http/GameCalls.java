package dev.tallystick.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tallystick.catalog.Catalog;
import dev.tallystick.game.About;
import dev.tallystick.game.Dice;
import dev.tallystick.game.Game;
import dev.tallystick.game.Option;
import dev.tallystick.game.Options;
import dev.tallystick.game.Result;
import dev.tallystick.game.RuleFiles;
import dev.tallystick.game.Run;
import dev.tallystick.game.SoloGame;
import dev.tallystick.game.View;
import dev.tallystick.play.Scored;
import dev.tallystick.play.Session;
import dev.tallystick.play.Tapes;
import dev.tallystick.receipt.Agent;
import dev.tallystick.receipt.Continuity;
import dev.tallystick.receipt.Receipt;
import dev.tallystick.receipt.SeedSource;
import dev.tallystick.refusal.Refusal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The native API's calls on one-seat games, which every protocol that carries them shares. */
public final class GameCalls {
  /** A game as the catalog lists it. */
  public record Listing(
      String id,
      String title,
      int rules,
      int seats,
      boolean hides,
      String objective,
      String actionSpace,
      String scoring,
      List<Option> options,
      String url,
      String rulesUrl) {
    public static Listing of(Game<?, ?> game, Caller caller) {
      About about = game.about();
      return new Listing(
          about.id(),
          about.title(),
          about.rules(),
          about.seats(),
          about.hides(),
          about.objective(),
          about.actionSpace(),
          about.scoring(),
          game.options(),
          caller.origin() + "/api/games/" + about.id(),
          caller.origin() + "/rules/" + about.id());
    }
  }

  /** A game with its rules and a public board. */
  public record Description(
      @JsonUnwrapped Listing listing,
      String rulesText,
      int longestTape,
      List<String> example,
      String seed,
      View view,
      String picture,
      List<String> legalActions,
      String playUrl) {}

  /** A scored tape. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Submitted(
      String game,
      Agent agent,
      SeedSource seedSource,
      Continuity continuity,
      Result result,
      List<String> actions,
      int ignoredActions,
      @Nullable List<View> frames,
      String checksum,
      String receipt,
      String watchUrl) {
    public static Submitted of(Scored scored, boolean frames, Caller caller) {
      Receipt receipt = scored.receipt().payload();
      String statement = scored.receipt().statement();
      return new Submitted(
          receipt.match().game(),
          receipt.agents().get(0),
          receipt.seedSource(),
          receipt.continuity(),
          receipt.match().results().get(0),
          receipt.match().actions(),
          scored.ignored(),
          frames ? scored.run().frames() : null,
          receipt.checksum(),
          statement,
          caller.watchUrl(statement));
    }
  }

  /** A board to be played by one tape before a time. */
  public record Trial(
      String game,
      Options options,
      SeedSource seedSource,
      String seedCommitment,
      String challengeToken,
      Instant expiresAt,
      View view,
      String picture) {}

  private final Tapes tapes;

  public GameCalls(Tapes tapes) {
    this.tapes = tapes;
  }

  public static List<Listing> catalog(Caller caller) {
    return Catalog.games().stream().map(game -> Listing.of(game, caller)).toList();
  }

  public static Description describe(SoloGame<?, ?> game, Input input, Caller caller) {
    Run run =
        Run.start(game, PlayInput.options(input, game), PlayInput.knownBoard(input, game).seed());
    Listing listing = Listing.of(game, caller);
    return new Description(
        listing,
        RuleFiles.page(game.about()),
        game.longestTape(run.options()),
        game.about().example(),
        run.seed(),
        run.view(),
        run.view().picture(),
        run.legalActions(),
        listing.url() + "/play");
  }

  public Submitted submit(SoloGame<?, ?> game, Input input, Caller caller) {
    boolean frames = input.flag("frames", true);
    String token = input.text("challengeToken");
    if (token == null) {
      return Submitted.of(score(game, input), frames, caller);
    }
    Session trial = tapes.open(game, token);
    if (input.has("seed")
        || !trial
            .options()
            .values()
            .entrySet()
            .containsAll(PlayInput.typedOptions(input, game).entrySet())) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_option", "Leave out seed and options: the challengeToken fixes the board.");
    }
    List<String> actions = PlayInput.actions(input, trial.game().notation(trial.options()));
    return Submitted.of(
        tapes.score(trial, actions, PlayInput.agent(input, "agent")), frames, caller);
  }

  /** Plays a tape on a board that the caller names. */
  public Scored score(SoloGame<?, ?> game, Input input) {
    Options options = PlayInput.options(input, game);
    return tapes.score(
        game,
        options,
        PlayInput.knownBoard(input, game),
        PlayInput.actions(input, game.notation(options)),
        PlayInput.agent(input, "agent"));
  }

  /** Unless told otherwise, a game with symmetries gives one of them, and any other a new board. */
  public Trial trial(SoloGame<?, ?> game, Input input) {
    boolean generated =
        switch (PlayInput.boardChoice(input)) {
          case UNSAID -> game.publicSeeds().size() == 1;
          case CLASSIC -> false;
          case GENERATED -> true;
        };
    Tapes.Trial trial = tapes.trial(game, PlayInput.options(input, game), generated);
    Session session = trial.session();
    View view = trial.run().view();
    return new Trial(
        game.about().id(),
        session.options(),
        session.seedSource(),
        Dice.commitment(trial.run().seed()),
        trial.token(),
        session.expiresAt(),
        view,
        view.picture());
  }
}
