package dev.tallystick.api.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.tallystick.game.Sha256;
import dev.tallystick.game.Status;
import dev.tallystick.testing.Answer;
import dev.tallystick.testing.Client;
import dev.tallystick.testing.TestArena;
import dev.tallystick.verify.Report;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * An agent that opens only links which it has seen written out, none longer than 250 characters.
 */
class LinkPlayTest {
  private static final String ORIGIN = "https://" + "a".repeat(24) + ".example";
  private static final Pattern RECEIPT = Pattern.compile("(?m)^eyJ[\\w.-]+$");

  @AutoClose private static final TestArena ARENA = new TestArena("--public-url", ORIGIN);

  private static String open(String accept, String link) {
    assertThat(link).startsWith(ORIGIN).hasSizeLessThanOrEqualTo(250);
    Answer page = ARENA.client().with("Accept", accept).get(link);
    assertThat(page.status()).isEqualTo(200);
    assertThat(page.header("Content-Type")).startsWith(accept);
    // The home page is for people too, so it is longer and is read only as far as such a tool
    // would.
    String seen = page.body().substring(0, Math.min(page.body().length(), 5000));
    if (!link.equals(ORIGIN + "/")) {
      assertThat(seen).isEqualTo(page.body());
    }
    return accept.equals("text/html") ? seen.replaceAll("<[^>]*>", "").replace("&amp;", "&") : seen;
  }

  private static String link(String page, String label) {
    Matcher link = Pattern.compile("(?m)^\\s*" + Pattern.quote(label) + ": (\\S+)").matcher(page);
    assertThat(link.find()).as("a link %s on %s", label, page).isTrue();
    return link.group(1);
  }

  private static Report receiptOn(String page) {
    return ARENA.verify(
        TextNode.valueOf(RECEIPT.matcher(page).results().findFirst().orElseThrow().group()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"text/plain", "text/html"})
  void fromTheHomePageToAReceipt(String accept) {
    String page = open(accept, link(open(accept, ORIGIN + "/"), "Packet Run") + "?agent=eightchr");
    for (String move : "UUUUUUURRRRRRR".split("", 14)) {
      page = open(accept, link(page, move));
    }
    Report report = receiptOn(page);
    assertThat(report.valid()).isTrue();
    assertThat(report.run().result().status()).isEqualTo(Status.WON);
    assertThat(report.payload().at("/agents/0/name").asText()).isEqualTo("eightchr");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text/plain", "text/html"})
  void anInviteIsAnsweredByLinks(String accept) {
    String nonce = "0123456789abcdef";
    String commitment = Sha256.hex("triad-duel/1|triad-2026-03-14|RRRRPPPPSSSS|" + nonce);
    String invite =
        open(
            accept,
            ORIGIN
                + "/api/games/triad-duel/invite?circuit=triad-2026-03-14&commitment="
                + commitment
                + "&challenger=eightchr");
    String page =
        open(accept, link(invite, "Give this link to your opponent") + "&responder=eightch2");
    for (String move : "SSSSRRRRPPPP".split("", 12)) {
      page = open(accept, link(page, move));
    }
    Report report =
        receiptOn(
            open(
                accept,
                link(page, "Give this link to the challenger")
                    + "&moves=RRRRPPPPSSSS&nonce="
                    + nonce));
    assertThat(report.run().result().status()).isEqualTo(Status.WON);
    assertThat(report.payload().at("/agents/1/name").asText()).isEqualTo("eightch2");
  }

  @Test
  void aMistakeLinksBackToTheLastGoodMove() {
    String play = ORIGIN + "/api/games/packet-run/play";
    String page = open("text/plain", play + "?actions=UUXR&agent=bo");
    assertThat(page).contains("\"X\" at index 2");
    assertThat(link(page, "Go back")).isEqualTo(play + "?agent=bo&actions=UU");
    assertThat(link(open("text/plain", play + "?sead=1"), "Go back")).isEqualTo(play);
    assertThat(link(open("text/plain", ORIGIN + "/api/games/pong/play"), "Go back"))
        .isEqualTo(ORIGIN + "/");
    ARENA.client().get(play + "?actions=UUXR").refused(422, "illegal_action");
  }

  @Test
  void jsonHasTheNextLinksAndMarkupStaysText() {
    Client client = ARENA.client();
    JsonNode reply =
        client
            .get("/api/games/packet-run/play?actions=U&amp;agent=a%26b%3Cscript%3E&utm_source=x")
            .ok();
    assertThat(client.get(reply.at("/next/R").asText()).ok().at("/agent/name").asText())
        .isEqualTo("a&b<script>");
    String page =
        client.with("Accept", "text/html").get("/api/games/packet-run/play?%3Cscript%3E=1").body();
    assertThat(page).contains("&lt;script&gt;").doesNotContain("<script>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "*/* | application/json",
        "application/json, text/plain, */* | application/json",
        "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8 | text/html",
        "application/json;q=0.5, text/markdown | text/plain",
        "text/html;q=0, */* | application/json",
        ";;\"q= | application/json"
      })
  void theClientsPreferenceDecidesTheForm(String accept, String type) {
    assertThat(
            ARENA
                .client()
                .with("Accept", accept)
                .get("/api/games/packet-run/play")
                .header("Content-Type"))
        .startsWith(type);
  }
}
