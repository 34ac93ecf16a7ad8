package dev.tallystick.pages;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.game.circuitgarden.CircuitGarden;
import dev.tallystick.game.circuitgarden.GardenView;
import dev.tallystick.signing.Json;
import dev.tallystick.testing.Browser;
import dev.tallystick.testing.Slow;
import dev.tallystick.testing.TestArena;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;

/** The pages on which people play neither lose a game nor mislead its player. */
@Slow
class KeptGamesTest {
  private static final String GARDEN = "/play/circuit-garden";
  private static final String DUEL = "/play/triad-duel";

  @AutoClose private static final TestArena arena = new TestArena();
  private final Browser browser = new Browser(arena.client().origin());

  @Test
  void aNamedPlayerIsOfferedNoGuestsGameAndIsToldOfTheOneAttempt() {
    browser.open(GARDEN);
    startAs("Ada");
    browser.open(GARDEN + "?mode=daily").awaitText("#one-attempt", "one attempt");
    assertThat(browser.find("#naming").isDisplayed()).isFalse();
    browser.click("[value=free]");
    assertThat(browser.find("#one-attempt").isDisplayed()).isFalse();
  }

  @Test
  void aNewGameLeavesAFinishedOneAndAnUnfinishedOneWithinReach() throws Exception {
    browser.open(GARDEN + "?mode=daily").click("#start");
    winTodaysGarden();
    String replay = browser.find("#watch").getDomProperty("href");
    browser.click("#again");
    browser.awaitText("#runs", "You won");
    browser.awaitText("#deadline", "Finish by");
    browser.click("#board [data-cell='1,1']");
    browser.awaitText("#status", "after 1 move");

    browser.open(GARDEN + "?mode=daily").click("#start");
    browser.awaitText("#status", "after 0 moves");
    browser.check("table-recent");
    browser.click("#runs p:last-child button");
    browser.awaitText("#status", "You won");
    assertThat(browser.find("#watch").getDomProperty("href")).isEqualTo(replay);
    browser.click("#runs button");
    browser.awaitText("#status", "after 1 move");
  }

  @Test
  void twoTabsShareOneGameAndEachKeepsItsOwnThroughAReload() {
    browser.open("/play/chess").find("#start");
    assertThat(browser.all("[name=options] option").stream().map(WebElement::getText))
        .containsExactly(
            "White against random-walk (easier)",
            "Black against random-walk (easier)",
            "White against capture-first (harder)",
            "Black against capture-first (harder)");
    browser.click("#start");
    pushPawn(0, "after 1 move");
    String first = browser.selenium().getWindowHandle();
    browser.selenium().switchTo().newWindow(WindowType.TAB);
    try {
      browser.open("/play/chess").awaitText("#status", "after 1 move");
      pushPawn(7, "after 2 moves");
      browser.click("#new");
      browser.click("#start");
      browser.awaitText("#status", "after 0 moves");
    } finally {
      browser.selenium().close();
      browser.selenium().switchTo().window(first);
    }
    browser.awaitText("#notice", "another tab");
    browser.awaitText("#status", "after 2 moves");
    browser.selenium().navigate().refresh();
    browser.awaitText("#status", "after 2 moves");
  }

  @Test
  void aGuestWhoTakesANameGetsAFreshBoard() {
    browser.open(GARDEN + "?mode=daily").click("#start");
    winTodaysGarden();
    browser.click("#publishing button");
    browser.fill("[name=player]", "Bo");
    browser.click("#start");
    browser.awaitText("#status", "after 0 moves");
    assertThat(browser.text("#kind")).isEqualTo("A fresh board");
  }

  @Test
  void theLeaderboardLinkLeadsToTheStatedRankAfterMidnightToo() {
    browser.open(GARDEN + "?mode=daily");
    startAs("Cleo");
    winTodaysGarden();
    browser.click("#publish");
    browser.awaitText("#publishing", "rank 1 of all time");
    arena.clock().advance(Duration.ofDays(1));
    browser.click("#ranks");
    browser.awaitText("#hosted", "of all time");
    assertThat(browser.text("#hosted tbody tr")).startsWith("1").contains("Cleo");
  }

  @Test
  void theSecondFriendToAnswerIsToldThatHersDidNotCount() {
    browser.open(DUEL);
    String invite = sendHand("ppppssssrrrr");
    Object challenger = swapStorage("{}");
    browser.open(invite);
    String counted = sendHand("rrrrppppssss");
    Object first = swapStorage("{}");
    browser.open(invite);
    sendHand("ssssrrrrpppp");
    Object second = swapStorage(challenger);
    browser.open(counted).find("#outcome");
    String result = browser.find("#link").getDomProperty("value");

    swapStorage(second);
    browser.open(result).awaitText("#missed", "did not count");
    assertThat(browser.all("#outcome")).isEmpty();
    browser.open(DUEL).awaitText("#duel ul", "did not count");
    swapStorage(first);
    browser.open(result).awaitText("#outcome", "wins");
  }

  @Test
  void aHalfLaidHandOutlastsTheSkipLinkAndTheRules() {
    browser.open(DUEL).find("#send");
    press("ppp");
    browser.find(".skip").sendKeys(Keys.ENTER);
    browser.await("the address as it was", () -> browser.selenium().getCurrentUrl().endsWith(DUEL));
    assertThat(browser.all(".hand .filled")).hasSize(3);
    assertThat(browser.text("#notice")).isEmpty();
    browser.click("main a[href^='/rules']");
    browser.selenium().navigate().back();
    browser.selenium().navigate().refresh();
    browser.find("#send");
    assertThat(browser.all(".hand .filled")).hasSize(3);
    sendHand("pssssrrrr");
    assertThat(browser.text("#duel")).contains("Your friend answers by");
  }

  @Test
  void aDamagedLinkIsExplainedInPeoplesWords() {
    for (String link : List.of(DUEL + "#duel=a&invite=b", "/tables/join#b", "/contests/join#b")) {
      browser.open(link).awaitText("#notice", "Ask its sender");
    }
  }

  @Test
  void aHandThatIsSentTwiceMakesOneInvite() {
    browser.open(DUEL).find("#send");
    press("ppppssssrrrr");
    browser
        .selenium()
        .executeScript("arguments[0].click(); arguments[0].click()", browser.find("#send"));
    browser.find("#link");
    browser.open(DUEL).find("#send");
    assertThat(browser.all("#duel ul li")).hasSize(1);
  }

  @Test
  void theSecondClickOfADoubleClickChoosesNothingAtATable() {
    for (String game : List.of("werewolf", "holdem", "triad-duel-2p", "four-in-a-row")) {
      browser.open("/play/" + game).click("#start");
      browser.find("#board .board button");
      Object heard =
          browser
              .selenium()
              .executeScript(
                  """
                  const button = document.querySelector("#board .board button");
                  const heard = [];
                  button.addEventListener("click", ({ detail }) => heard.push(detail));
                  for (const detail of [1, 2])
                    button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
                  return heard;
                  """);
      assertThat(heard).as(game).isEqualTo(List.of(1L));
    }
  }

  @Test
  void aResultAndItsReplayNameTheScoresPartsInPeoplesWords() {
    browser.open("/play/minefield?seed=example").click("#start");
    browser.click("#board [data-cell='4,4']");
    browser.awaitText("#status", "after 1 move");
    // The rules put a mine of this seed on cell 42.
    browser.click("#board [data-cell='4,6']");
    browser.awaitText("#breakdown", "Mines found");
    browser.click("#watch");
    browser.awaitText("#run", "Mines found");
  }

  @Test
  void theLobbyGivesTheEndOfTodaysBoardsInTheReadersZone() {
    browser.open("/play").find(".thumbnail .board");
    String end = browser.find("main time").getDomAttribute("datetime");
    Object midnight =
        browser
            .selenium()
            .executeScript(
                "return new Date(arguments[0]).toLocaleTimeString('en-GB', {timeStyle: 'short'})",
                end);
    assertThat(Instant.parse(end))
        .isEqualTo(arena.clock().instant().truncatedTo(ChronoUnit.DAYS).plus(Duration.ofDays(1)));
    assertThat(browser.find("main time").getDomProperty("textContent")).contains((String) midnight);
  }

  private void startAs(String name) {
    browser.click("[name=named]");
    browser.fill("[name=player]", name);
    browser.click("#start");
    browser.awaitText("#status", "after 0 moves");
  }

  private void winTodaysGarden() {
    JsonNode start =
        arena.client().post("/api/games/circuit-garden/start", Map.of("mode", "daily")).ok();
    GardenView garden = Json.read(Json.bytes(start.path("view")), GardenView.class);
    List<String> turns = new CircuitGarden().reference(garden);
    for (int turn = 0; turn < turns.size(); turn++) {
      browser.awaitText("#status", "after " + turn + " move");
      int cell = Integer.parseInt(turns.get(turn).replace("rotate:", ""));
      browser.click("#board [data-cell='%d,%d']".formatted(cell / 4, cell % 4));
    }
    browser.awaitText("#status", "You won");
  }

  private void pushPawn(int column, String then) {
    browser.click("#board [data-cell='6,%d']".formatted(column));
    browser.click("#board [data-cell='5,%d']".formatted(column));
    browser.awaitText("#status", then);
  }

  /** Types with the focus wherever the page left it, and gives the link to pass on. */
  private String sendHand(String keys) {
    browser.find("#send");
    press(keys);
    browser.click("#send");
    return browser.find("#link").getDomProperty("value");
  }

  private void press(String keys) {
    browser.selenium().switchTo().activeElement().sendKeys(keys);
  }

  /** Stands for going to another person's browser, and gives what this one held. */
  private Object swapStorage(Object other) {
    return browser
        .selenium()
        .executeScript(
            """
            const held = JSON.stringify(localStorage);
            localStorage.clear();
            Object.assign(localStorage, JSON.parse(arguments[0]));
            return held;
            """,
            other);
  }
}
