package dev.tallystick.game.packetrun;

import dev.tallystick.game.Breakdown;
import dev.tallystick.game.Result;
import dev.tallystick.game.Status;

/**
 * The whole state of a run.
 *
 * @param cargo the points of the packets taken so far
 * @param optimum the best score that any tape reaches from this board's start
 */
public record Courier(Board board, int cell, int stepsLeft, int cargo, Event event, int optimum) {
  private static final String NO_TIER = "none";

  static Courier atStart(Board board, int optimum) {
    return new Courier(board, board.find(Board.START), Rules.V1.budget(), 0, Event.START, optimum);
  }

  Courier after(Move move) {
    int to = board.after(cell, move);
    if (to == cell) {
      return spending(1, board, cell, cargo, Event.BUMP);
    }
    int steps = board.stepsToEnter(to);
    int points = board.points(to);
    if (points > 0) {
      return spending(steps, board.with(to, Board.OPEN), to, cargo + points, Event.PACKET);
    }
    Event arrival =
        switch (board.tile(to)) {
          case Board.UPLINK -> Event.DELIVERED;
          case Board.HAZARD -> Event.HAZARD;
          default -> Event.MOVE;
        };
    return spending(steps, board, to, cargo, arrival);
  }

  private Courier spending(int steps, Board tiles, int to, int carried, Event happened) {
    int left = Math.max(0, stepsLeft - steps);
    boolean timedOut = left == 0 && happened != Event.DELIVERED;
    return new Courier(tiles, to, left, carried, timedOut ? Event.TIMEOUT : happened, optimum);
  }

  Status status() {
    return switch (event) {
      case DELIVERED -> Status.WON;
      case TIMEOUT -> Status.LOST;
      default -> Status.PLAYING;
    };
  }

  int score() {
    return event == Event.TIMEOUT ? 0 : cargo + deliveryPoints();
  }

  private int deliveryPoints() {
    return event == Event.DELIVERED ? Rules.V1.pointsForDelivery(stepsLeft) : 0;
  }

  Result result() {
    return new Result(
        status(),
        score(),
        Breakdown.EMPTY
            .with("cargo", cargo)
            .with("delivery", deliveryPoints())
            .with("stepsLeft", stepsLeft)
            .with("optimum", optimum)
            .with("tier", event == Event.DELIVERED ? Rules.V1.tier(score(), optimum) : NO_TIER));
  }
}
