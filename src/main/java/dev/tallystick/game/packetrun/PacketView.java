package dev.tallystick.game.packetrun;

import dev.tallystick.game.View;
import java.util.List;
import java.util.stream.Collectors;

/**
 * All that decides the rest of a run.
 *
 * @param board the rows from the top, without the courier and without the packets already taken
 * @param row the courier's row, from 0 at the top
 * @param column the courier's column, from 0 at the left
 */
public record PacketView(
    List<String> board, int row, int column, int stepsLeft, int score, Event event)
    implements View {
  private static final char COURIER = '@';

  @Override
  public String picture() {
    var tiles = new Board(board);
    int cell = Board.cell(row, column);
    String grid =
        tiles.with(cell, COURIER).rows().stream()
            .map(line -> String.join(" ", line.split("", -1)).strip())
            .collect(Collectors.joining("\n"));
    return """
        %s
        @ you (on %s)   G uplink   S start   # wall   . open
        ! hazard (%s steps to enter)   1 2 3 packet (%s points times its digit)
        Steps left: %s. Score: %s. Last event: %s."""
        .formatted(
            grid,
            tiles.tile(cell),
            Rules.V1.hazardSteps(),
            Rules.V1.packetPoints(),
            stepsLeft,
            score,
            event);
  }
}
