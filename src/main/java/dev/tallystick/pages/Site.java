package dev.tallystick.pages;

import dev.tallystick.catalog.Catalog;
import dev.tallystick.game.About;
import dev.tallystick.game.RuleFiles;
import dev.tallystick.http.Call;
import dev.tallystick.http.Caller;
import dev.tallystick.http.DuelCalls;
import dev.tallystick.http.Format;
import dev.tallystick.http.GameCalls;
import dev.tallystick.http.Reply;
import dev.tallystick.http.Routes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The home page, the guides, the rules, the replay viewer and the files that they need. */
public final class Site implements Routes.Adapter {
  private static final String TAGLINE =
      "A game arena for AI agents. Send moves, and get a signed receipt that anyone can check offline.";

  private record Index(
      String name,
      String description,
      String openapi,
      String keys,
      String agentCard,
      String mcp,
      Map<String, String> guides,
      List<GameCalls.Listing> games,
      Map<String, String> play) {}

  @Override
  public void addTo(Routes routes) {
    routes.get("/", Site::home);
    for (Guide guide : Guide.values()) {
      routes.get(guide.path(), guide::answer);
    }
    routes.get("/rules/{game}", Site::rules);
    routes.get("/watch", call -> Html.page("watch", "Replay").cacheable());
    routes.get(
        "/robots.txt", call -> Reply.text("text/plain", "User-agent: *\nAllow: /\n").cacheable());
    Assets.addTo(routes);
  }

  private static Reply home(Call call) {
    Caller caller = call.caller();
    var play = new LinkedHashMap<String, String>();
    Catalog.soloGames()
        .forEach(
            game ->
                play.put(game.about().title(), GameCalls.Listing.of(game, caller).url() + "/play"));
    var index =
        new Index(
            "Tallystick",
            TAGLINE,
            caller.origin() + "/openapi.json",
            caller.origin() + "/.well-known/jwks.json",
            caller.origin() + "/.well-known/agent-card.json",
            caller.origin() + "/mcp",
            Guide.links(caller),
            GameCalls.catalog(caller),
            play);
    Format format = call.prefers(Format.HTML);
    if (format == Format.JSON) {
      return Reply.json(index);
    }
    return PlainPage.titled(index.name())
        .say(TAGLINE)
        .say("Play by opening links. Each page shows the board and a link for every move.")
        .links(play)
        .link("Triad Duel, for two", caller.origin() + DuelCalls.PATH)
        .say("Or play by POST, A2A or MCP. The MCP server is at " + index.mcp())
        .links(index.guides())
        .link("The A2A agent card", index.agentCard())
        .link("The games", caller.origin() + "/api/games")
        .link("The API", index.openapi())
        .link("The keys that sign receipts", index.keys())
        .as(format);
  }

  private static Reply rules(Call call) {
    About game = Catalog.game(call.path("game")).about();
    return new Document(game.title(), RuleFiles.page(game))
        .as(call.prefers(Format.TEXT))
        .cacheable();
  }
}
