package dev.tallystick.game.birbflight;

import dev.tallystick.game.About;
import dev.tallystick.game.Notation;
import dev.tallystick.game.Options;
import dev.tallystick.game.Result;
import dev.tallystick.game.SoloGame;
import dev.tallystick.game.Status;
import dev.tallystick.game.Step;
import java.util.ArrayList;
import java.util.List;

/** Birb Flight, as {@code rules/birb-flight/v1.md} describes it. */
public final class BirbFlight implements SoloGame<Flight, Flight> {
  static final String ID = "birb-flight";
  static final int VERSION = 1;

  private static final String FLAP = "flap";
  private static final String WAIT = "wait";
  private static final List<String> ACTIONS = List.of(FLAP, WAIT);
  private static final Notation NOTATION = Notation.ofWords(ACTIONS);

  private static final About ABOUT =
      new About(
          ID,
          VERSION,
          "Birb Flight",
          1,
          false,
          "Stay in the air for 20 turns and pass through the gate on every odd turn.",
          "One word a turn: flap rises one row and wait sinks one.",
          "A gate passed scores 2 and any other turn survived 1, for a perfect 30; a crash keeps the score so far.",
          List.copyOf(
              NOTATION.read(
                  "wait wait wait wait flap wait flap flap flap wait flap wait wait flap flap flap flap wait flap wait")));

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public Notation notation(Options options) {
    return NOTATION;
  }

  @Override
  public int longestTape(Options options) {
    return Rules.V1.turns();
  }

  @Override
  public Flight start(String seed, Options options) {
    return Flight.through(Course.gates(seed));
  }

  @Override
  public boolean isOver(Flight flight) {
    return flight.status() != Status.PLAYING;
  }

  @Override
  public List<String> legalActions(Flight flight) {
    return ACTIONS;
  }

  @Override
  public Step<Flight> step(Flight flight, String action) {
    return switch (action) {
      case FLAP -> Step.to(flight.to(flight.row() - 1));
      case WAIT -> Step.to(flight.to(flight.row() + 1));
      default -> Step.refused("Send flap (up one row) or wait (down one row).");
    };
  }

  @Override
  public Flight view(Flight flight) {
    return flight;
  }

  @Override
  public List<Result> results(Flight flight) {
    return List.of(flight.result());
  }

  @Override
  public Class<Flight> viewType() {
    return Flight.class;
  }

  /** Heads for the next gate until the run ends, which passes every gate still within reach. */
  @Override
  public List<String> reference(Flight view) {
    var actions = new ArrayList<String>();
    for (Flight flight = view; !isOver(flight); ) {
      boolean rises = flight.row() > flight.nextGate();
      actions.add(rises ? FLAP : WAIT);
      flight = flight.to(flight.row() + (rises ? -1 : 1));
    }
    return actions;
  }
}
