package dev.tallystick.game.packetrun;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the best delivery exactly.
 *
 * <p>Hazards cost only steps, so some best tape takes a cheapest way from each packet to the next.
 * That leaves the order of the packets to search.
 */
final class Planner {
  private final int origin;
  private final Distances uplink;
  private final List<Distances> packets;
  private final int[] points;

  /** By the set of packets taken and the last of them: the most steps that any order had left. */
  private final byte[] mostStepsLeft;

  private final List<Distances> stops = new ArrayList<>();
  private List<Distances> bestStops = List.of();
  private int bestGain;

  Planner(Board board, int origin, int stepsLeft) {
    int[] cells = board.packets();
    this.origin = origin;
    this.uplink = new Distances(board, board.find(Board.UPLINK));
    this.packets = Arrays.stream(cells).mapToObj(cell -> new Distances(board, cell)).toList();
    this.points = Arrays.stream(cells).map(board::points).toArray();
    this.mostStepsLeft = new byte[(1 << cells.length) * cells.length];
    if (uplink.from(origin) <= stepsLeft) {
      search(origin, stepsLeft, 0, 0);
    }
  }

  /** The points that the best delivery adds, or 0 if the uplink is out of reach. */
  int gain() {
    return bestGain;
  }

  /** The moves of the best delivery, or none if the uplink is out of reach. */
  List<String> route() {
    var route = new ArrayList<String>();
    int cell = origin;
    for (Distances stop : bestStops) {
      route.addAll(stop.wayFrom(cell));
      cell = stop.target();
    }
    return List.copyOf(route);
  }

  private void search(int cell, int stepsLeft, int taken, int cargo) {
    int gain = cargo + Rules.V1.pointsForDelivery(stepsLeft - uplink.from(cell));
    if (gain > bestGain) {
      bestGain = gain;
      bestStops = new ArrayList<>(stops);
      bestStops.add(uplink);
    }
    for (int next = 0; next < points.length; next++) {
      Distances packet = packets.get(next);
      int left = stepsLeft - packet.from(cell);
      int takenThen = taken | (1 << next);
      int arrival = takenThen * points.length + next;
      if (takenThen != taken
          && left >= uplink.from(packet.target())
          && left > mostStepsLeft[arrival]) {
        mostStepsLeft[arrival] = (byte) left;
        stops.add(packet);
        search(packet.target(), left, takenThen, cargo + points[next]);
        stops.remove(stops.size() - 1);
      }
    }
  }
}
