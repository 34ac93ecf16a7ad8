package dev.tallystick.game.signalhunter;

import dev.tallystick.game.About;
import dev.tallystick.game.Dice;
import dev.tallystick.game.Notation;
import dev.tallystick.game.Options;
import dev.tallystick.game.Result;
import dev.tallystick.game.SoloGame;
import dev.tallystick.game.Status;
import dev.tallystick.game.Step;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;

/** Signal Hunter, as {@code rules/signal-hunter/v1.md} describes it. */
public final class SignalHunter implements SoloGame<Hunt, SignalView> {
  static final String ID = "signal-hunter";
  static final int VERSION = 1;

  private static final Notation NOTATION =
      new Notation(
          Probe.ALL.stream().map(Probe::action).toList(),
          "(distance|bearing|pulse|locate)[\\h:]++(?:(\\d++)[\\h,]++(\\d++)|([a-h])([1-8]))(?![^\\s\\p{Z},;])",
          SignalHunter::spelling);

  private static final About ABOUT =
      new About(
          ID,
          VERSION,
          "Signal Hunter",
          1,
          true,
          "Scan an 8 by 8 grid to narrow down a hidden signal, then locate it with energy to spare.",
          "distance:X,Y (2 energy), bearing:X,Y (3), pulse:X,Y (1) or the final guess locate:X,Y (1), with X and Y from 0 to 7.",
          "Locating the signal scores 1000, plus 100 for each energy left, less 25 for each move; a wrong guess or running out of energy scores 0.",
          List.of("distance:0,0", "distance:7,0"));

  /** Where a seed hides the signal. It is as secret as the seed. */
  public static Cell target(String seed) {
    return new Dice(seed, ID).pick(Cell.ALL);
  }

  private static String spelling(MatchResult typed) {
    String tool = typed.group(1).toLowerCase(Locale.ROOT);
    if (typed.group(2) != null) {
      return tool + ":" + typed.group(2) + "," + typed.group(3);
    }
    int x = Character.toLowerCase(typed.group(4).charAt(0)) - 'a';
    int y = typed.group(5).charAt(0) - '1';
    return tool + ":" + x + "," + y;
  }

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public Notation notation(Options options) {
    return NOTATION;
  }

  @Override
  public int longestTape(Options options) {
    return Rules.V1.energy();
  }

  @Override
  public Hunt start(String seed, Options options) {
    return new Hunt(target(seed), new Log(List.of()));
  }

  @Override
  public boolean isOver(Hunt hunt) {
    return hunt.log().status() != Status.PLAYING;
  }

  @Override
  public List<String> legalActions(Hunt hunt) {
    Log log = hunt.log();
    return Probe.ALL.stream()
        .filter(probe -> log.affords(probe) && !log.holds(probe))
        .map(Probe::action)
        .toList();
  }

  @Override
  public Step<Hunt> step(Hunt hunt, String action) {
    Probe probe = Probe.BY_ACTION.get(action);
    Log log = hunt.log();
    if (probe == null) {
      return Step.refused(
          "Write distance, bearing, pulse or locate, a colon, and X,Y with each from 0 to 7, such as distance:3,3.");
    }
    if (log.holds(probe)) {
      return Step.refused("You have made this scan already. Choose another cell or another scan.");
    }
    if (!log.affords(probe)) {
      return Step.refused(
          "A %s scan costs %s energy and you have %s. Choose a cheaper scan, or locate."
              .formatted(probe.tool(), probe.tool().cost(), log.energy()));
    }
    return Step.to(new Hunt(hunt.target(), log.with(probe.clue(hunt.target()))));
  }

  @Override
  public SignalView view(Hunt hunt) {
    Log log = hunt.log();
    return new SignalView(log.energy(), log.candidates(), log.clues());
  }

  @Override
  public List<Result> results(Hunt hunt) {
    return List.of(hunt.log().result());
  }

  @Override
  public List<String> choicePath(String action) {
    Probe probe = Objects.requireNonNull(Probe.BY_ACTION.get(action), action);
    return List.of(probe.tool().toString(), "x" + probe.cell().x(), "y" + probe.cell().y());
  }

  @Override
  public Class<SignalView> viewType() {
    return SignalView.class;
  }

  @Override
  public List<String> reference(SignalView view) {
    return List.of(Strategist.next(view).action());
  }
}
