package dev.tallystick.api.arcade;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tallystick.game.Result;
import dev.tallystick.game.Run;
import dev.tallystick.game.Status;
import dev.tallystick.game.View;
import dev.tallystick.game.signalhunter.Cell;
import dev.tallystick.game.signalhunter.SignalHunter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A board as the protocol shows it. It knows no draw: that is {@code lost}, with the view's
 * outcome.
 *
 * @param target where the signal was
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Frame(
    int revision, Status status, int score, @JsonUnwrapped View view, @Nullable Cell target) {
  /**
   * The run as it stands.
   *
   * @param revealing whether a finished run may show what its board hid
   */
  static Frame of(Run run, boolean revealing) {
    Result result = run.result();
    return new Frame(
        run.actions().size(),
        !run.isOver() || result.status() == Status.WON ? result.status() : Status.LOST,
        result.score(),
        run.view(),
        revealing && run.isOver() && run.game() instanceof SignalHunter
            ? SignalHunter.target(run.seed())
            : null);
  }

  /** The start of a public run, and then one frame for each move. */
  static List<Frame> each(Run whole) {
    Run run = Run.start(whole.game(), whole.options(), whole.seed());
    var frames = new ArrayList<>(List.of(of(run, true)));
    for (String action : whole.actions()) {
      run = run.play(List.of(action)).whole();
      frames.add(of(run, true));
    }
    return frames;
  }
}
