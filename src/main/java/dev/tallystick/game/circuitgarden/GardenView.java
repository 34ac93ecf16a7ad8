package dev.tallystick.game.circuitgarden;

import dev.tallystick.game.View;
import java.util.List;
import java.util.stream.Collectors;

/**
 * All that decides the rest of a game.
 *
 * @param energy the rotations left
 * @param tiles each cell's ports: north 1, east 2, south 4 and west 8, added up
 * @param plants the cells that hold a plant
 * @param powered the cells that are connected to the source
 * @param history the cells rotated so far, in order
 */
public record GardenView(
    int energy,
    List<Integer> tiles,
    List<Integer> plants,
    List<Integer> powered,
    int budget,
    List<Integer> history)
    implements View {
  @Override
  public String picture() {
    var picture = new StringBuilder();
    for (int cell = 0; cell < Wiring.CELLS; cell++) {
      picture.append(label(cell)).append((cell + 1) % Wiring.SIDE == 0 ? "\n" : "  ");
    }
    return picture
        + """
        Each tile is its cell, then its ports (N up, E right, S down, W left). * powered; cell 0 is the source.
        A rotation turns N to E, E to S, S to W and W to N.
        Rotations left: %s of %s. Powered: %s of %s."""
            .formatted(energy, budget, powered.size(), Wiring.CELLS);
  }

  private String label(int cell) {
    String ports =
        Port.ALL.stream()
            .map(port -> port.isOn(tiles.get(cell)) ? port.name().substring(0, 1) : "-")
            .collect(Collectors.joining());
    return "%2s%s%s".formatted(cell, powered.contains(cell) ? "*" : ":", ports);
  }
}
