package dev.tallystick.game.signalhunter;

/**
 * An accepted action and what it showed.
 *
 * @param result a whole number for a distance, and a word for the other tools
 */
public record Clue(Tool type, int x, int y, Object result, int cost) {
  Probe probe() {
    return new Probe(type, new Cell(x, y));
  }

  boolean fits(Cell target) {
    return type.reading(new Cell(x, y), target).equals(result);
  }
}
