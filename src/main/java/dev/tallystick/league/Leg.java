package dev.tallystick.league;

import static java.util.Objects.requireNonNull;

import dev.tallystick.catalog.Catalog;
import dev.tallystick.game.Game;
import dev.tallystick.game.Options;
import dev.tallystick.game.Run;
import dev.tallystick.game.SoloGame;
import dev.tallystick.game.chess.Chess;
import dev.tallystick.game.chess.Position;
import dev.tallystick.game.chess.Scoresheet;
import dev.tallystick.game.chess.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One of a run's two games. Its moves and outcome are kept beside the tape, so that reading it does
 * not make a house build think again.
 *
 * @param color the entrant's side
 * @param options those of the catalog's chess
 * @param tape the external moves
 * @param moves every move, in UCI
 */
public record Leg(
    String id,
    Side color,
    Map<String, String> options,
    String initialFen,
    List<String> tape,
    List<String> moves,
    Outcome outcome) {
  public static final long SEED = Long.parseLong(Challenge.SEED);
  private static final SoloGame<?, ?> CHESS = Catalog.solo(Chess.ID);

  /** Plays until an external build is to move, or to the end. */
  static Run start(Map<String, String> options) {
    return Run.start(CHESS, Options.read(CHESS, options), Game.CLASSIC);
  }

  static Leg of(String id, Side color, Run run) {
    Scoresheet sheet = Chess.scoresheet(run);
    return new Leg(
        id,
        color,
        run.options().values(),
        sheet.start().fen(),
        run.actions(),
        sheet.moves(),
        Outcome.of(sheet, run.isOver()));
  }

  Run replay() {
    return start(options).play(tape).whole();
  }

  public String option(String name) {
    return requireNonNull(options.get(name), name);
  }

  /** The game before its first move, then after each. */
  public List<Scoresheet> sheets() {
    var sheets = new ArrayList<>(List.of(Scoresheet.from(Position.fromFen(initialFen))));
    moves.forEach(move -> sheets.add(sheets.get(sheets.size() - 1).play(move).orElseThrow()));
    return sheets;
  }

  Scoresheet scoresheet() {
    return sheets().get(moves.size());
  }

  public static Side toMove(Scoresheet sheet) {
    return sheet.position().whiteToMove() ? Side.WHITE : Side.BLACK;
  }

  Leg stopped(String reason) {
    return outcome.goesOn()
        ? new Leg(id, color, options, initialFen, tape, moves, Outcome.stopped(reason))
        : this;
  }
}
