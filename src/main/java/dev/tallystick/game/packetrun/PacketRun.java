package dev.tallystick.game.packetrun;

import dev.tallystick.game.About;
import dev.tallystick.game.Notation;
import dev.tallystick.game.Options;
import dev.tallystick.game.Result;
import dev.tallystick.game.SoloGame;
import dev.tallystick.game.Status;
import dev.tallystick.game.Step;
import java.util.List;
import java.util.Locale;

/** Packet Run, as {@code rules/packet-run/v1.md} describes it. */
public final class PacketRun implements SoloGame<Courier, PacketView> {
  static final String ID = "packet-run";
  static final int VERSION = 1;

  private static final Notation NOTATION =
      new Notation(
          Move.LETTERS,
          "\\b(?:up|down|left|right)\\b|[udlr]",
          match -> match.group().substring(0, 1).toUpperCase(Locale.ROOT));

  private static final About ABOUT =
      new About(
          ID,
          VERSION,
          "Packet Run",
          1,
          false,
          "Collect the most valuable packets that you can and reach the uplink before your steps run out.",
          "A tape of U, D, L and R, one letter a move, such as UURR.",
          "A delivery scores its packets, a bonus and its spare steps, and earns a tier by its share of the board's optimum; running out of steps scores 0.",
          List.copyOf(NOTATION.read("RRRRRURRDUUUUDLLUURUULRR")));

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public List<String> publicSeeds() {
    return Boards.PUBLIC_SEEDS;
  }

  @Override
  public Notation notation(Options options) {
    return NOTATION;
  }

  @Override
  public int longestTape(Options options) {
    return Rules.V1.budget();
  }

  @Override
  public Courier start(String seed, Options options) {
    return Boards.start(seed);
  }

  @Override
  public boolean isOver(Courier courier) {
    return courier.status() != Status.PLAYING;
  }

  @Override
  public List<String> legalActions(Courier courier) {
    return Move.LETTERS;
  }

  @Override
  public Step<Courier> step(Courier courier, String action) {
    int move = Move.LETTERS.indexOf(action);
    return move < 0
        ? Step.refused("Move with U (up), D (down), L (left) or R (right).")
        : Step.to(courier.after(Move.ALL.get(move)));
  }

  @Override
  public PacketView view(Courier courier) {
    return new PacketView(
        courier.board().rows(),
        Board.row(courier.cell()),
        Board.column(courier.cell()),
        courier.stepsLeft(),
        courier.score(),
        courier.event());
  }

  @Override
  public List<Result> results(Courier courier) {
    return List.of(courier.result());
  }

  @Override
  public Class<PacketView> viewType() {
    return PacketView.class;
  }

  @Override
  public List<String> reference(PacketView view) {
    int cell = Board.cell(view.row(), view.column());
    List<String> route = new Planner(new Board(view.board()), cell, view.stepsLeft()).route();
    // With the uplink out of reach every ending scores 0, so any move is as good as another.
    return route.isEmpty() ? List.of(Move.U.name()) : route;
  }
}
