package dev.tallystick.game.circuitgarden;

import dev.tallystick.game.Breakdown;
import dev.tallystick.game.Result;
import dev.tallystick.game.Status;
import java.util.ArrayList;
import java.util.List;

/**
 * The whole state of a game.
 *
 * @param history the cells rotated so far, in order
 */
public record Garden(Wiring wiring, int budget, List<Integer> history) {
  public Garden {
    history = List.copyOf(history);
  }

  Garden rotated(int cell) {
    var longer = new ArrayList<>(history);
    longer.add(cell);
    return new Garden(wiring.rotated(cell), budget, longer);
  }

  int energy() {
    return budget - history.size();
  }

  Status status() {
    if (wiring.isConnected()) {
      return Status.WON;
    }
    return energy() == 0 ? Status.LOST : Status.PLAYING;
  }

  Result result() {
    Status status = status();
    return new Result(
        status,
        status == Status.WON ? Rules.V1.winPoints() + Rules.V1.turnPoints() * energy() : 0,
        Breakdown.EMPTY
            .with("energy", energy())
            .with("moves", history.size())
            .with("powered", wiring.powered().size()));
  }
}
