package dev.tallystick.pages;

import dev.tallystick.errands.Declaration;
import dev.tallystick.errands.Declared;
import dev.tallystick.errands.Findings;
import dev.tallystick.errands.Games;
import dev.tallystick.errands.Note;
import dev.tallystick.errands.Page;
import dev.tallystick.errands.Playground;
import dev.tallystick.errands.Referee;
import dev.tallystick.errands.Span;
import dev.tallystick.http.Call;
import dev.tallystick.http.Reply;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The page at which people watch a declared game. Before the verdict it reads no seat's record. */
public final class GamePage {
  public static final String PATH = "/arena/games/";

  /** What the template shows. The findings are null until the verdict. */
  public record Model(Declared game, String status, Page<Note> posts, @Nullable Findings findings) {
    /** Whether there is nothing left to wait for. */
    public boolean isSettled() {
      return status.equals("closed") && game.reported() != null;
    }
  }

  private final Games games;
  private final Referee referee;
  private final Playground playground;

  public GamePage(Games games, Referee referee, Playground playground) {
    this.games = games;
    this.referee = referee;
    this.playground = playground;
  }

  public Reply answer(Call call) {
    Declared game = games.get(call.path("id"));
    Declaration window = game.declaration();
    return Html.page(
        "declared",
        new Model(
            game,
            game.status(games.now()),
            playground.publicPosts(
                Span.of(window.open(), window.close(), call.query().text("cursor"))),
            referee.given(game).map(given -> given.verdict().findings()).orElse(null)));
  }

  public static String words(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
