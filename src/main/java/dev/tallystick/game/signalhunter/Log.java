package dev.tallystick.game.signalhunter;

import dev.tallystick.game.Breakdown;
import dev.tallystick.game.Result;
import dev.tallystick.game.Status;
import java.util.ArrayList;
import java.util.List;

/** The clues so far. All that a player is shown follows from these, without the target. */
public record Log(List<Clue> clues) {
  public Log {
    clues = List.copyOf(clues);
  }

  Log with(Clue clue) {
    var longer = new ArrayList<>(clues);
    longer.add(clue);
    return new Log(longer);
  }

  int energy() {
    int energy = Rules.V1.energy();
    for (Clue clue : clues) {
      energy -= clue.cost();
    }
    return energy;
  }

  boolean affords(Probe probe) {
    return probe.tool().cost() <= energy();
  }

  boolean holds(Probe probe) {
    return clues.stream().anyMatch(clue -> clue.probe().equals(probe));
  }

  List<Cell> candidates() {
    var candidates = new ArrayList<>(Cell.ALL);
    clues.forEach(clue -> candidates.removeIf(cell -> !clue.fits(cell)));
    return List.copyOf(candidates);
  }

  Status status() {
    for (Clue clue : clues) {
      if (clue.type() == Tool.LOCATE) {
        return clue.result().equals(Tool.FOUND) ? Status.WON : Status.LOST;
      }
    }
    return energy() == 0 ? Status.LOST : Status.PLAYING;
  }

  Result result() {
    Rules rules = Rules.V1;
    int win =
        rules.winPoints() + rules.energyPoints() * energy() - rules.movePenalty() * clues.size();
    return new Result(
        status(),
        status() == Status.WON ? win : 0,
        Breakdown.EMPTY.with("energy", energy()).with("moves", clues.size()));
  }
}
