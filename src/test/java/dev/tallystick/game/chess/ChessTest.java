package dev.tallystick.game.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tallystick.game.Breakdown;
import dev.tallystick.game.Game;
import dev.tallystick.game.Options;
import dev.tallystick.game.Result;
import dev.tallystick.game.Run;
import dev.tallystick.game.Status;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.testing.Bots;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Chess as a catalog game: its options, seat, seeds and notation. */
class ChessTest {
  private static final Chess CHESS = new Chess();
  private static final String MATE_IN_ONE = "7k/5K2/6Q1/8/8/8/8/8 w - - 0 1";
  private static final Map<String, String> BOTH = Map.of("white", "external", "black", "external");

  private static Run start(Map<String, String> options, String seed) {
    return Run.start(CHESS, Options.read(CHESS, options), seed);
  }

  private static Run play(Map<String, String> options, String tape) {
    Run start = start(options, Game.CLASSIC);
    return start.play(start.notation().read(tape)).whole();
  }

  private static ChessView view(Run run) {
    return (ChessView) run.view();
  }

  private static Result result(Status status, int score, String reason, int plies) {
    return new Result(status, score, Breakdown.EMPTY.with("reason", reason).with("plies", plies));
  }

  @Test
  void houseAgainstHouseIsTheReferenceGameAndOverAtItsStart() {
    Run run = play(Map.of("white", "capture-first", "black", "random-walk"), "");
    assertThat(view(run).fen()).isEqualTo("5R1k/q2Q4/P1p5/8/6PP/4P2B/1PP1PP2/1NB1K2R b K - 2 19");
    assertThat(run.result()).isEqualTo(result(Status.WON, 2, "checkmate", 37));
    assertThat(Chess.scoresheet(run).moves()).hasSize(37);
    assertThat(CHESS.longestTape(run.options())).isZero();
  }

  @Test
  void theSeatHoldsTheResultOfItsSide() {
    String foolsMate = "f2f3 e7e5 g2g4 d8h4";
    assertThat(play(BOTH, foolsMate).result()).isEqualTo(result(Status.LOST, 0, "checkmate", 4));
    assertThat(play(Map.of("black", "external", "side", "black"), foolsMate).result())
        .isEqualTo(result(Status.WON, 2, "checkmate", 4));
    assertThat(play(BOTH, "g1f3 g8f6 f3g1 f6g8 ".repeat(2)).result())
        .extracting(Result::status, Result::score)
        .containsExactly(Status.DRAW, 1);
  }

  @Test
  void theCapStopsAGameButAnEndingOnItCounts() {
    Map<String, String> puzzle = Map.of("fen", MATE_IN_ONE, "plies", "1");
    assertThat(play(puzzle, "g6g7").result()).isEqualTo(result(Status.WON, 2, "checkmate", 1));
    assertThat(play(puzzle, "g6g1").result()).isEqualTo(result(Status.STOPPED, 0, "ply_cap", 1));
  }

  @ParameterizedTest
  @CsvSource({
    "side, white, external, random-walk, white",
    "side, BLACK, random-walk, external, black",
    "white, Capture-First, capture-first, external, black",
    "black, capture-first, external, capture-first, white",
    "black, external, external, external, white"
  })
  void oneOptionImpliesTheRest(String name, String value, String white, String black, String side) {
    assertThat(Options.read(CHESS, Map.of(name, value)).values())
        .isEqualTo(
            Map.of("white", white, "black", black, "side", side, "fen", "start", "plies", "160"));
  }

  @Test
  void theShortestOptionsReadBackAndOnlyFourSettingsAreStandard() {
    for (String white : Terms.WHITE.values()) {
      for (String black : Terms.BLACK.values()) {
        for (String side : Terms.SIDE.values()) {
          Options options =
              Options.read(CHESS, Map.of("white", white, "black", black, "side", side));
          assertThat(Options.read(CHESS, options.shortest(CHESS))).isEqualTo(options);
        }
      }
    }
    assertThat(Options.every(CHESS)).hasSize(4).startsWith(Options.defaults(CHESS));
  }

  @Test
  void aValueHasOneSpelling() {
    assertThat(
            Options.read(CHESS, Map.of("fen", " " + Position.START.fen() + "\n", "plies", "0160")))
        .isEqualTo(Options.defaults(CHESS));
  }

  @ParameterizedTest
  @CsvSource({"plies, 0", "plies, 601", "plies, 99999999999", "fen, 8/8 w", "white, magnus"})
  void aBadValueIsRefusedByName(String name, String value) {
    assertThatThrownBy(() -> Options.read(CHESS, Map.of(name, value)))
        .isInstanceOf(Refusal.class)
        .hasMessageStartingWith("The option " + name + " is refused.");
  }

  @ParameterizedTest
  @CsvSource({
    "classic, 17",
    "17, 17",
    "0, 0",
    "4294967295, 4294967295",
    "18446744073709551633, 17"
  })
  void theTieBreakSeed(String seed, long expected) {
    assertThat(view(start(Map.of(), seed)).seed()).isEqualTo(expected);
  }

  @Test
  void movesAreReadAsPeopleTypeThem() {
    assertThat(play(BOTH, "E2-E4, d7d5; e4xd5").actions()).containsExactly("e2e4", "d7d5", "e4d5");
  }

  @ParameterizedTest
  @CsvSource({
    "Nf3, this one is d2f3.",
    "0-0, this one is e1g1.",
    "a8=Q+, this one is a7a8q.",
    "a7a8, a7a8q for a queen.",
    "e4e5, White has no move from e4.",
    "a7b8q, 'From a7, play one of a7a8n, a7a8b, a7a8r, a7a8q.'"
  })
  void aRefusalSaysWhatToWrite(String typed, String advice) {
    Map<String, String> board = Map.of("fen", "4k3/P7/8/8/8/8/3N4/4K2R w K - 0 1");
    assertThatThrownBy(() -> play(board, typed)).hasMessageContaining(advice);
  }

  @Test
  void theReferenceStrategyBeatsEveryListedOpponent() {
    for (Options options : Options.every(CHESS)) {
      for (String seed : List.of(Game.CLASSIC, "one", "two")) {
        assertThat(Bots.reference(Run.start(CHESS, options, seed)).result().status())
            .as("%s on %s", options, seed)
            .isEqualTo(Status.WON);
      }
    }
  }
}
