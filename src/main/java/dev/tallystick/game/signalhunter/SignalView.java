package dev.tallystick.game.signalhunter;

import dev.tallystick.game.View;
import java.util.List;

/**
 * What the hunter knows.
 *
 * @param candidates the cells that fit every clue, row by row
 */
public record SignalView(int energy, List<Cell> candidates, List<Clue> history) implements View {
  @Override
  public String picture() {
    var picture = new StringBuilder("y\\x 0 1 2 3 4 5 6 7");
    for (Cell cell : Cell.ALL) {
      if (cell.x() == 0) {
        picture.append("\n").append(cell.y()).append("  ");
      }
      picture.append(candidates.contains(cell) ? " ?" : " .");
    }
    picture.append("\n? may hold the signal   . ruled out   North is up.");
    for (Clue clue : history) {
      picture.append("\n%s gave %s".formatted(clue.probe().action(), clue.result()));
    }
    return picture + "\nEnergy: %s. Candidates: %s.".formatted(energy, candidates.size());
  }
}
