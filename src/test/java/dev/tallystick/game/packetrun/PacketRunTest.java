package dev.tallystick.game.packetrun;

import static dev.tallystick.game.Game.CLASSIC;
import static dev.tallystick.game.packetrun.Tapes.GAME;
import static dev.tallystick.game.packetrun.Tapes.OPTIONS;
import static dev.tallystick.game.packetrun.Tapes.play;
import static dev.tallystick.game.packetrun.Tapes.view;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tallystick.game.RuleFiles;
import dev.tallystick.game.Run;
import dev.tallystick.game.Status;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PacketRunTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "nothing yet,              '',                           7, 0, 28,   0, START,     PLAYING, none",
    "an open cell,             U,                            6, 0, 27,   0, MOVE,      PLAYING, none",
    "the edges,                LD,                           7, 0, 26,   0, BUMP,      PLAYING, none",
    "a wall,                   UR,                           6, 0, 26,   0, BUMP,      PLAYING, none",
    "no wrapping to a new row, UUL,                          5, 0, 25,   0, BUMP,      PLAYING, none",
    "a packet,                 UURR,                         5, 2, 24,  10, PACKET,    PLAYING, none",
    "a packet counts once,     RRRLR,                        7, 3, 23,  20, MOVE,      PLAYING, none",
    "a hazard,                 RRRRR,                        7, 5, 21,  20, HAZARD,    PLAYING, none",
    "a bump on a hazard,       RRRRRR,                       7, 5, 20,  20, BUMP,      PLAYING, none",
    "a hazard stays,           RRRRRLR,                      7, 5, 17,  20, HAZARD,    PLAYING, none",
    "an unfinished tape,       UURRUURRRDUUR,                2, 6, 15,  60, PACKET,    PLAYING, none",
    "along the edge,           UUUUUUURRRRRRR,               0, 7, 12, 132, DELIVERED, WON,     bronze",
    "a short detour,           UURRUURRRDUURUUR,             0, 7, 12, 172, DELIVERED, WON,     bronze",
    "a longer detour,          RRRUULUURRRDUURUUR,           0, 7, 10, 190, DELIVERED, WON,     silver",
    "a near miss,              RRRUULUUUUDDRRRDUURUULRR,     0, 7,  4, 224, DELIVERED, WON,     gold",
    "home on the last step,    RRRRRURRDUUUUDLLUURUULRR,     0, 7,  0, 230, DELIVERED, WON,     optimal",
    "one step short,           LRRRRRURRDUUUUDLLUURUULR,     0, 6,  0,   0, TIMEOUT,   LOST,    none",
    "a hazard past the budget, LLLLLLLLLLLLLLLLLLLLLLLRRRRR, 7, 5,  0,   0, TIMEOUT,   LOST,    none"
  })
  void scoresTheClassicBoard(ArgumentsAccessor expected) {
    Run run = play(CLASSIC, expected.getString(1));
    PacketView view = view(run);

    assertThat(List.of(view.row(), view.column(), view.stepsLeft(), view.score()))
        .isEqualTo(IntStream.rangeClosed(2, 5).mapToObj(expected::getInteger).toList());
    assertThat(view.event()).isEqualTo(expected.get(6, Event.class));
    assertThat(run.result().status()).isEqualTo(expected.get(7, Status.class));
    assertThat(run.result().score()).isEqualTo(view.score());
    assertThat(run.result().breakdown().text("tier")).isEqualTo(expected.getString(8));
  }

  @ParameterizedTest
  @CsvSource({
    "172, bronze",
    "173, silver",
    "206, silver",
    "207, gold",
    "229, gold",
    "230, optimal"
  })
  void aTierBeginsAtItsShareOfTheOptimum(int score, String tier) {
    assertThat(Rules.V1.tier(score, 230)).isEqualTo(tier);
  }

  @Test
  void explainsAScore() {
    assertThat(play(CLASSIC, "UUUUUUURRRRRRR").result().breakdown().parts())
        .isEqualTo(
            Map.of(
                "cargo", 20, "delivery", 112, "stepsLeft", 12, "optimum", 230, "tier", "bronze"));
  }

  @Test
  void theLongestTapeIsAllBumps() {
    Run.Played played = play(CLASSIC, "").play(Collections.nCopies(30, "L"));

    assertThat(played.run().actions()).hasSize(28).hasSize(GAME.longestTape(OPTIONS));
    assertThat(played.ignored()).isEqualTo(2);
  }

  @Test
  void theCatalogExampleIsOptimal() {
    Run run = play(CLASSIC, "").play(GAME.about().example()).whole();

    assertThat(run.result().breakdown().text("tier")).isEqualTo("optimal");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "uurr | UURR",
        "U, u; R r | UURR",
        "Up DOWN left,right | UDLR",
        "dd left ur | DDLUR"
      })
  void readsTapesAsPeopleTypeThem(String typed, String moves) {
    assertThat(String.join("", GAME.notation(OPTIONS).read(typed))).isEqualTo(moves);
  }

  @ParameterizedTest
  @ValueSource(strings = {"dance", "upper", "downward", "rights", "UUX", "U2"})
  void refusesTextThatOnlyBeginsLikeAMove(String typed) {
    Run.Played played = play(CLASSIC, "").play(GAME.notation(OPTIONS).read(typed));

    assertThat(played.refused()).isNotNull();
    assertThat(played.refused().reason()).contains("U (up)");
  }

  @Test
  void aViewReadsBackFromItsJson() throws Exception {
    var json = new ObjectMapper();
    PacketView view = view(play(CLASSIC, "UURR"));
    String text = json.writeValueAsString(view);

    assertThat(text)
        .endsWith("\"row\":5,\"column\":2,\"stepsLeft\":24,\"score\":10,\"event\":\"packet\"}");
    assertThat(json.readValue(text, GAME.viewType())).isEqualTo(view);
  }

  @Test
  void drawsTheCourierAndThePacketsThatRemain() {
    assertThat(view(play(CLASSIC, "UURRRR")).picture())
        .isEqualTo(
            """
            . . . ! . 1 . G
            . # 3 # . # . .
            . # . ! . . 2 #
            . . . 1 . . # 3
            1 # . # # 2 ! .
            . . . . @ . # .
            . # # . # . . .
            S . . 2 . ! # 3
            @ you (on !)   G uplink   S start   # wall   . open
            ! hazard (3 steps to enter)   1 2 3 packet (10 points times its digit)
            Steps left: 20. Score: 10. Last event: hazard.""");
  }

  @Test
  void theRulesPageShowsTheBoardAndConstantsInUse() {
    assertThat(RuleFiles.page(GAME.about()).replace(" ", ""))
        .contains(String.join("\n", view(play(CLASSIC, "")).board()))
        .contains(Rules.V1.scattered(), Rules.V1.budget() + "steps")
        .contains(GAME.publicSeeds());
  }
}
