package dev.tallystick.game.mazeflyer;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/** The working copy on which one turn's phases are played. It is used once. */
final class Turn {
  private final Maze maze;
  private final int number;
  private final int lives;
  private final int flyer;
  private final Heading facing;
  private final Ghost[] ghosts;
  private BigInteger pellets;
  private int power;
  private int streak;
  private Meal meal;

  Turn(Chase before, Heading move) {
    maze = before.maze();
    number = before.turn() + 1;
    lives = before.lives();
    flyer = move.from(before.flyer());
    facing = move == Heading.WAIT ? before.facing() : move;
    ghosts = new Ghost[before.ghosts().size()];
    Arrays.setAll(ghosts, before.ghosts()::get);
    pellets = before.pellets();
    power = before.power();
    streak = before.streak();
    meal = before.meal();
  }

  Chase play() {
    eatPellet();
    if (!survivesMeetings()) {
      return caught();
    }
    moveGhosts();
    if (!survivesMeetings()) {
      return caught();
    }
    int powerLeft = Math.max(0, power - 1);
    return new Chase(
        maze,
        pellets,
        flyer,
        facing,
        List.of(ghosts[0], ghosts[1], ghosts[2], ghosts[3]),
        number,
        lives,
        powerLeft,
        powerLeft == 0 ? 0 : streak,
        meal);
  }

  private Chase caught() {
    return new Chase(
        maze, pellets, Maze.CENTRE, Heading.UP, Ghost.lineUp(), number, lives - 1, 0, 0, meal);
  }

  private void eatPellet() {
    if (!pellets.testBit(flyer)) {
      return;
    }
    if (maze.growsPower(flyer)) {
      meal = meal.plusPowerPellet();
      power = Rules.V1.powerTurns();
      streak = 0;
    } else {
      meal = meal.plusPellet();
    }
    pellets = pellets.clearBit(flyer);
    if (pellets.signum() == 0) {
      pellets = maze.allPellets().clearBit(flyer);
    }
  }

  private boolean survivesMeetings() {
    for (int i = 0; i < ghosts.length; i++) {
      if (ghosts[i].meets(flyer)) {
        if (power == 0) {
          return false;
        }
        meal = meal.plusGhost(streak++);
        ghosts[i] = Ghost.atHome(ghosts[i].habit(), Rules.V1.eatenRestTurns());
      }
    }
    return true;
  }

  private void moveGhosts() {
    int chaser = ghosts[0].cell();
    for (int i = 0; i < ghosts.length; i++) {
      ghosts[i] = power > 0 ? frightened(ghosts[i]) : hunting(ghosts[i], chaser);
    }
  }

  private Ghost frightened(Ghost ghost) {
    return ghost.rest() == 0 && number % 2 == 0
        ? ghost.awayFrom(Habit.Target.at(flyer), maze)
        : ghost;
  }

  private Ghost hunting(Ghost ghost, int chaser) {
    return ghost.rest() > 0
        ? ghost.rested()
        : ghost.towards(ghost.habit().target(ghost.cell(), flyer, facing, chaser), maze);
  }
}
