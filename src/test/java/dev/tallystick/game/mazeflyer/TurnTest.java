package dev.tallystick.game.mazeflyer;

import static dev.tallystick.game.mazeflyer.Heading.DOWN;
import static dev.tallystick.game.mazeflyer.Heading.LEFT;
import static dev.tallystick.game.mazeflyer.Heading.RIGHT;
import static dev.tallystick.game.mazeflyer.Heading.UP;
import static dev.tallystick.game.mazeflyer.Heading.WAIT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.game.Result;
import dev.tallystick.game.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules of a turn, in an open hall with the flyer at row 7, column 7, facing up. */
class TurnTest {
  private static final List<Ghost> RESTING =
      Stream.of(Habit.values()).map(habit -> Ghost.atHome(habit, 99)).toList();

  /** The given tiles lie to the flyer's right, and are the hall's only pellets. */
  private static Chase hall(String ahead, int turn, int lives, Ghost... awake) {
    var board = new ArrayList<>(Collections.nCopies(15, "#-------------#"));
    board.set(0, "#".repeat(15));
    board.set(14, "#".repeat(15));
    board.set(7, "#-------" + ahead + "#");
    List<Ghost> ghosts =
        RESTING.stream()
            .map(
                resting ->
                    Stream.of(awake)
                        .filter(ghost -> ghost.habit() == resting.habit())
                        .findFirst()
                        .orElse(resting))
            .toList();
    return Chase.seenIn(new MazeView(board, 7, 7, UP, ghosts, turn, lives, 0, 0, 0));
  }

  private static Ghost ghost(Habit habit, int row, int column) {
    return new Ghost(habit, row, column, WAIT, 0);
  }

  private static Heading wayOf(Ghost ghost) {
    return hall("......", 0, 3, ghost).after(WAIT).ghosts().stream()
        .filter(moved -> moved.habit() == ghost.habit())
        .findFirst()
        .orElseThrow()
        .heading();
  }

  @Test
  void pelletsScoreTenOnceAndPowerPelletsFifty() {
    Chase chase = hall(".o....", 0, 3).after(RIGHT);
    assertThat(chase.after(LEFT).after(RIGHT).view().score()).isEqualTo(10);
    assertThat(chase.after(RIGHT).view().score()).isEqualTo(60);
  }

  @Test
  void ghostsDoubleOnOnePowerPellet() {
    Chase chase =
        hall(
                "o.....",
                0,
                3,
                Stream.of(Habit.values()).map(habit -> ghost(habit, 7, 8)).toArray(Ghost[]::new))
            .after(RIGHT);
    assertThat(chase.view().score()).isEqualTo(50 + 200 + 400 + 800 + 1600);
    assertThat(chase.ghosts().get(0)).isEqualTo(new Ghost(Habit.CHASER, 1, 1, WAIT, 4));
  }

  @Test
  void aNewPowerPelletStartsAgainAtTwoHundred() {
    Chase chase = hall("oo....", 0, 3, ghost(Habit.CHASER, 7, 8), ghost(Habit.SHY, 7, 9));
    assertThat(chase.after(RIGHT).after(RIGHT).view().score()).isEqualTo(50 + 200 + 50 + 200);
  }

  @Test
  void powerLastsSixteenTurnsInWhichNoGhostWakes() {
    Chase chase = hall("o.....", 0, 3).after(RIGHT);
    for (int turn = 2; turn <= 16; turn++) {
      chase = chase.after(WAIT);
    }
    assertThat(chase.ghosts()).isEqualTo(RESTING);
    assertThat(chase.after(WAIT).ghosts()).allMatch(ghost -> ghost.rest() == 98);
  }

  @Test
  void frightenedGhostsFleeOnEvenTurns() {
    Chase chase = hall("o.....", 0, 3, ghost(Habit.CHASER, 7, 5)).after(RIGHT);
    assertThat(chase.ghosts().get(0).column()).isEqualTo(5);
    assertThat(chase.after(WAIT).ghosts().get(0).column()).isEqualTo(4);
  }

  @Test
  void eachHabitSteersItsOwnWay() {
    assertThat(wayOf(ghost(Habit.CHASER, 5, 7))).isEqualTo(DOWN);
    assertThat(wayOf(ghost(Habit.AMBUSHER, 5, 7))).isEqualTo(UP);
    assertThat(wayOf(ghost(Habit.FLANKER, 11, 7))).isEqualTo(RIGHT);
    assertThat(wayOf(ghost(Habit.SHY, 11, 7))).isEqualTo(RIGHT);
    assertThat(wayOf(ghost(Habit.SHY, 12, 7))).isEqualTo(UP);
  }

  @Test
  void aGhostNeverTurnsBackAndTiesGoInOrder() {
    assertThat(wayOf(new Ghost(Habit.CHASER, 5, 7, UP, 0))).isEqualTo(LEFT);
  }

  @Test
  void meetingAGhostCostsALifeWhoeverMoved() {
    for (Heading move : List.of(RIGHT, WAIT)) {
      Chase chase = hall("......", 0, 3, ghost(Habit.CHASER, 7, 8)).after(move);
      assertThat(chase.lives()).isEqualTo(2);
      assertThat(chase.flyer()).isEqualTo(Maze.cell(7, 7));
      assertThat(chase.ghosts()).extracting(Ghost::rest).containsExactly(0, 3, 6, 9);
    }
  }

  @Test
  void theLastPelletRefillsTheMaze() {
    assertThat(hall(".-_---", 0, 3).after(RIGHT).view().board().get(7))
        .isEqualTo("#......--.o...#");
  }

  @Test
  void theLastTurnWinsUnlessItTakesTheLastLife() {
    assertThat(hall("......", 598, 1).after(RIGHT).status()).isEqualTo(Status.PLAYING);
    assertThat(hall("......", 599, 1).after(RIGHT).status()).isEqualTo(Status.WON);
    Result lost = hall("......", 599, 1, ghost(Habit.CHASER, 7, 9)).after(RIGHT).result();
    assertThat(lost.status()).isEqualTo(Status.LOST);
    assertThat(lost.score()).isEqualTo(10);
  }
}
