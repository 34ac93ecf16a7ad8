package dev.tallystick.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.catalog.Catalog;
import dev.tallystick.game.Game;
import dev.tallystick.testing.Browser;
import dev.tallystick.testing.TestArena;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingPagesTest {
  @AutoClose private static final TestArena ARENA = new TestArena("--shelf", "none");

  @Test
  void theGuideAndEveryGamesRulesReadWell() throws Exception {
    var browser = new Browser(ARENA.client().origin());
    browser.open("/for-agents").check("for-agents");
    for (Game<?, ?> game : Catalog.games()) {
      browser.open("/rules/" + game.about().id()).awaitText("h1", game.about().title());
      browser.check("rules-" + game.about().id());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"missing.js", "lib/missing.css", "..%2Fagent-client.mjs", "lib"})
  void onlyThePagesOwnFilesAreAssets(String file) {
    assertThat(ARENA.client().get("/assets/" + file).status()).isIn(400, 404);
  }
}
