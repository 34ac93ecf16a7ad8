package dev.tallystick.game.signalhunter;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tallystick.game.Notation;
import dev.tallystick.game.Options;
import dev.tallystick.game.Result;
import dev.tallystick.game.Sha256;
import dev.tallystick.game.Status;
import dev.tallystick.game.Step;
import dev.tallystick.signing.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SignalHunterTest {
  private static final SignalHunter GAME = new SignalHunter();
  private static final Options OPTIONS = Options.defaults(GAME);
  private static final Notation NOTATION = GAME.notation(OPTIONS);
  private static final Cell TARGET = new Cell(2, 5);
  private static final String ELEVEN_ENERGY = "bearing:A1 bearing:B1 bearing:C1 distance:A1 ";

  private static Hunt played(Cell target, String tape) {
    return played(new Hunt(target, new Log(List.of())), NOTATION.read(tape));
  }

  private static Hunt played(Hunt from, List<String> actions) {
    Hunt hunt = from;
    for (String action : actions) {
      assertThat(GAME.isOver(hunt)).isFalse();
      hunt = ((Step.Taken<Hunt>) GAME.step(hunt, action)).state();
    }
    return hunt;
  }

  private static Result byReference(Hunt from) {
    Hunt hunt = from;
    while (!GAME.isOver(hunt)) {
      hunt = played(hunt, GAME.reference(GAME.view(hunt)));
    }
    return GAME.results(hunt).get(0);
  }

  @ParameterizedTest
  @CsvSource({
    "distance:H1,10,2",
    "distance:C6,0,2",
    "bearing:C8,N,3",
    "bearing:A7,NE,3",
    "bearing:A6,E,3",
    "bearing:B1,SE,3",
    "bearing:C1,S,3",
    "bearing:H5,SW,3",
    "bearing:D6,W,3",
    "bearing:H8,NW,3",
    "bearing:C6,HERE,3",
    "pulse:C6,STRONG,1",
    "pulse:C4,STRONG,1",
    "pulse:C3,FAINT,1",
    "pulse:C1,FAINT,1",
    "pulse:B1,DISTANT,1"
  })
  void scansReadAndCostAsPublished(String action, String reading, int cost) {
    Hunt hunt = played(TARGET, action);
    assertThat(GAME.view(hunt).history().get(0).result()).hasToString(reading);
    assertThat(GAME.view(hunt).energy()).isEqualTo(12 - cost);
    assertThat(GAME.isOver(hunt)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "locate:C6,WON,2075",
    "distance:A1 pulse:A1 locate:C6,WON,1725",
    "locate:C5,LOST,0",
    ELEVEN_ENERGY + "locate:C6,WON,875",
    ELEVEN_ENERGY + "pulse:A1,LOST,0",
    "pulse:A1,PLAYING,0"
  })
  void scoresAsPublished(String tape, Status status, int score) {
    Result result = GAME.results(played(TARGET, tape)).get(0);
    assertThat(result.status()).isEqualTo(status);
    assertThat(result.score()).isEqualTo(score);
  }

  @Test
  void refusesRepeatedAndUnaffordableScans() {
    assertThat(GAME.step(played(TARGET, "pulse:1,1"), "pulse:1,1").toString()).contains("already");
    assertThat(GAME.step(played(TARGET, ELEVEN_ENERGY), "distance:1,1").toString())
        .contains("costs 2 energy and you have 1");
  }

  @Test
  void theViewHasTheProtocolsMembersAndReadsBack() throws Exception {
    SignalView view = GAME.view(played(TARGET, "distance:0,0 bearing:2,0"));
    String json = Json.text(view);
    assertThat(json)
        .contains("\"energy\":7", "\"candidates\":[{\"x\":2,\"y\":5}]")
        .contains("{\"type\":\"distance\",\"x\":0,\"y\":0,\"result\":7,\"cost\":2}");
    assertThat(new ObjectMapper().readValue(json, SignalView.class)).isEqualTo(view);
  }

  @Test
  void readsTypedActionsWithoutGuessing() {
    assertThat(NOTATION.read("Distance: 3, 4,PULSE d4; locate:H8"))
        .containsExactly("distance:3,4", "pulse:3,3", "locate:7,7");
    assertThat(NOTATION.read("pulse:3,31 pulse:3,3.5 pulse:A12 pulse:33 pulse:99999999999,0"))
        .doesNotContainAnyElementsOf(NOTATION.alphabet());
  }

  @Test
  void theSeedPlacesTheTargetAsTheRulesPageSays() {
    for (String seed : List.of("classic", "one", "two")) {
      int roll = Sha256.of("tallystick/dice/1|signal-hunter|0|" + seed)[3] & 63;
      assertThat(GAME.start(seed, OPTIONS).target())
          .isEqualTo(SignalHunter.target(seed))
          .isEqualTo(new Cell(roll % 8, roll / 8));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "pulse:3,3",
        "bearing:0,0 bearing:1,0 bearing:0,1 pulse:0,0",
        "distance:0,0 locate:0,0"
      })
  void anotherTargetThatFitsTheCluesShowsTheSame(String tape) {
    Hunt hunt = played(TARGET, tape);
    assertThat(GAME.view(hunt).candidates()).contains(TARGET).hasSizeGreaterThan(1);
    for (Cell other : GAME.view(hunt).candidates()) {
      assertThat(shown(played(other, tape))).isEqualTo(shown(hunt));
    }
  }

  private static List<Object> shown(Hunt hunt) {
    List<Step<Hunt>> refusals =
        NOTATION.alphabet().stream()
            .map(action -> GAME.step(hunt, action))
            .filter(Step.Refused.class::isInstance)
            .toList();
    SignalView view = GAME.view(hunt);
    return List.of(view, view.picture(), GAME.results(hunt), GAME.legalActions(hunt), refusals);
  }

  @Test
  void theReferenceEarnsTheBestExpectedScore() {
    int total = Cell.ALL.stream().mapToInt(target -> byReference(played(target, "")).score()).sum();
    assertThat(total).isEqualTo(BestScore.total());
  }

  @Test
  void theReferenceStillGuessesWhenEnergyIsTooShortToBeSure() {
    String wasteful = "bearing:0,0 bearing:1,0 bearing:0,1 pulse:0,0";
    List<Cell> candidates = GAME.view(played(new Cell(7, 7), wasteful)).candidates();
    assertThat(candidates.stream().map(target -> byReference(played(target, wasteful)).status()))
        .filteredOn(Status.WON::equals)
        .hasSize(3);
  }
}
