package dev.tallystick.game.mazeflyer;

import dev.tallystick.game.Breakdown;
import dev.tallystick.game.Result;
import dev.tallystick.game.Status;
import java.math.BigInteger;
import java.util.List;

/**
 * A game between two turns.
 *
 * @param power the coming turns in which the ghosts are frightened
 * @param streak the ghosts eaten on the power pellet that is working now
 */
record Chase(
    Maze maze,
    BigInteger pellets,
    int flyer,
    Heading facing,
    List<Ghost> ghosts,
    int turn,
    int lives,
    int power,
    int streak,
    Meal meal) {
  static Chase start(Maze maze) {
    return new Chase(
        maze,
        maze.allPellets(),
        Maze.CENTRE,
        Heading.UP,
        Ghost.lineUp(),
        0,
        Rules.V1.lives(),
        0,
        0,
        Meal.NONE);
  }

  /** The game that a view shows, with its score counted afresh from here. */
  static Chase seenIn(MazeView view) {
    String tiles = String.join("", view.board());
    return new Chase(
        new Maze(tiles),
        Maze.pelletsIn(tiles),
        Maze.cell(view.row(), view.column()),
        view.facing(),
        view.ghosts(),
        view.turn(),
        view.lives(),
        view.power(),
        view.streak(),
        Meal.NONE);
  }

  MazeView view() {
    return new MazeView(
        maze.rows(pellets),
        Maze.row(flyer),
        Maze.column(flyer),
        facing,
        ghosts,
        turn,
        lives,
        power,
        streak,
        meal.score());
  }

  boolean allows(Heading move) {
    return maze.isOpen(move.from(flyer));
  }

  Chase after(Heading move) {
    return new Turn(this, move).play();
  }

  Status status() {
    if (lives == 0) {
      return Status.LOST;
    }
    return turn == Rules.V1.turns() ? Status.WON : Status.PLAYING;
  }

  boolean isOver() {
    return status() != Status.PLAYING;
  }

  Result result() {
    return new Result(
        status(),
        meal.score(),
        Breakdown.EMPTY
            .with("pellets", meal.pellets())
            .with("powerPellets", meal.powerPellets())
            .with("ghosts", meal.ghosts())
            .with("ghostPoints", meal.ghostPoints())
            .with("lives", lives)
            .with("turns", turn));
  }
}
