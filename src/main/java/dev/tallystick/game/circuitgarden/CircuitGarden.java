package dev.tallystick.game.circuitgarden;

import dev.tallystick.game.About;
import dev.tallystick.game.Notation;
import dev.tallystick.game.Options;
import dev.tallystick.game.Result;
import dev.tallystick.game.SoloGame;
import dev.tallystick.game.Status;
import dev.tallystick.game.Step;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.stream.IntStream;

/** Circuit Garden, as {@code rules/circuit-garden/v1.md} describes it. */
public final class CircuitGarden implements SoloGame<Garden, GardenView> {
  static final String ID = "circuit-garden";
  static final int VERSION = 1;

  private static final String ROTATE = "rotate:";

  /** By cell. */
  private static final List<String> ACTIONS =
      IntStream.range(0, Wiring.CELLS).mapToObj(cell -> ROTATE + cell).toList();

  private static final Notation NOTATION =
      new Notation(
          ACTIONS,
          "rotate[\\h:]++(?:(\\d++)|([a-d])([1-4]))(?![^\\s\\p{Z},;])",
          CircuitGarden::spelling);

  private static final About ABOUT =
      new About(
          ID,
          VERSION,
          "Circuit Garden",
          1,
          false,
          "Rotate the tiles of a 4 by 4 garden until all of them connect to the source in cell 0.",
          "rotate:N turns cell N, from 0 to 15 row by row, a quarter turn clockwise.",
          "Connecting every tile scores 1000, plus 25 for each rotation left; running out of rotations scores 0.",
          List.of("rotate:0", "rotate:5", "rotate:5"));

  private static String spelling(MatchResult typed) {
    if (typed.group(1) != null) {
      return ROTATE + typed.group(1);
    }
    int column = Character.toLowerCase(typed.group(2).charAt(0)) - 'a';
    int row = typed.group(3).charAt(0) - '1';
    return ACTIONS.get(row * Wiring.SIDE + column);
  }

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
    return Gardens.largestBudget();
  }

  @Override
  public Garden start(String seed, Options options) {
    return Gardens.start(seed);
  }

  @Override
  public boolean isOver(Garden garden) {
    return garden.status() != Status.PLAYING;
  }

  @Override
  public List<String> legalActions(Garden garden) {
    return ACTIONS;
  }

  @Override
  public Step<Garden> step(Garden garden, String action) {
    int cell = ACTIONS.indexOf(action);
    return cell < 0
        ? Step.refused("Write rotate, a colon and a cell from 0 to 15, such as rotate:5.")
        : Step.to(garden.rotated(cell));
  }

  @Override
  public GardenView view(Garden garden) {
    Wiring wiring = garden.wiring();
    return new GardenView(
        garden.energy(),
        wiring.tiles(),
        wiring.plants(),
        wiring.powered(),
        garden.budget(),
        garden.history());
  }

  @Override
  public List<Result> results(Garden garden) {
    return List.of(garden.result());
  }

  @Override
  public List<String> choicePath(String action) {
    int cell = ACTIONS.indexOf(action);
    int rowStart = cell - cell % Wiring.SIDE;
    return List.of("cells-" + rowStart + "-to-" + (rowStart + Wiring.SIDE - 1), "rotate-" + cell);
  }

  @Override
  public Class<GardenView> viewType() {
    return GardenView.class;
  }

  @Override
  public List<String> reference(GardenView view) {
    return Solver.rotations(view.tiles()).stream().limit(view.energy()).map(ACTIONS::get).toList();
  }
}
