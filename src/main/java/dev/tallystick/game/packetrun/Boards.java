package dev.tallystick.game.packetrun;

import dev.tallystick.game.Dice;
import dev.tallystick.game.Game;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a seed into a solved board with the courier at its start. */
final class Boards {
  /** Each is a quarter turn clockwise from the one before; the fifth is the first, mirrored. */
  static final List<String> PUBLIC_SEEDS =
      List.of(
          Game.CLASSIC,
          "classic-rot90",
          "classic-rot180",
          "classic-rot270",
          "classic-mirror",
          "classic-mirror90",
          "classic-mirror180",
          "classic-mirror270");

  private static final int START = Board.cell(Board.SIZE - 1, 0);
  private static final int UPLINK = Board.cell(0, Board.SIZE - 1);

  private Boards() {}

  /** A class of its own, so that the classic board is solved on first use. */
  private static final class Published {
    static final List<Courier> STARTS = symmetries(new Board(Rules.V1.classic()));
  }

  static Courier start(String seed) {
    int published = PUBLIC_SEEDS.indexOf(seed);
    return published >= 0 ? Published.STARTS.get(published) : generated(seed);
  }

  private static List<Courier> symmetries(Board classic) {
    int optimum = optimum(classic);
    return Stream.of(classic, classic.mirrored())
        .flatMap(side -> Stream.iterate(side, Board::turnedClockwise).limit(4))
        .map(board -> Courier.atStart(board, optimum))
        .toList();
  }

  private static Courier generated(String seed) {
    var dice = new Dice(seed, PacketRun.ID);
    while (true) {
      Board board = dealt(dice);
      int optimum = optimum(board);
      int allPackets = Arrays.stream(board.packets()).map(board::points).sum();
      boolean deliveryBeatsHoarding = optimum > allPackets;
      boolean forcesAChoice = optimum < allPackets + Rules.V1.deliveryPoints();
      if (deliveryBeatsHoarding && forcesAChoice) {
        return Courier.atStart(board, optimum);
      }
    }
  }

  private static Board dealt(Dice dice) {
    char[] tiles = new char[Board.CELLS];
    Arrays.fill(tiles, Board.OPEN);
    tiles[START] = Board.START;
    tiles[UPLINK] = Board.UPLINK;
    List<Integer> cells =
        dice.shuffled(
            IntStream.range(0, Board.CELLS)
                .filter(cell -> tiles[cell] == Board.OPEN)
                .boxed()
                .toList());
    String scattered = Rules.V1.scattered();
    for (int place = 0; place < scattered.length(); place++) {
      tiles[cells.get(place)] = scattered.charAt(place);
    }
    return Board.of(tiles);
  }

  private static int optimum(Board board) {
    return new Planner(board, board.find(Board.START), Rules.V1.budget()).gain();
  }
}
