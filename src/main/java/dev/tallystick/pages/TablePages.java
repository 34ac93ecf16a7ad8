package dev.tallystick.pages;

import dev.tallystick.arena.tables.SeatId;
import dev.tallystick.arena.tables.SeenTable;
import dev.tallystick.arena.tables.Table;
import dev.tallystick.arena.tables.Tables;
import dev.tallystick.catalog.Catalog;
import dev.tallystick.game.About;
import dev.tallystick.game.TableGame;
import dev.tallystick.http.Call;
import dev.tallystick.http.Format;
import dev.tallystick.http.Reply;
import dev.tallystick.http.Resend;
import dev.tallystick.http.Routes;
import dev.tallystick.shelf.Shelf;
import dev.tallystick.signing.Json;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The pages on which a table is made, joined, played and followed. */
public final class TablePages implements Routes.Adapter {
  /**
   * The form that makes a table.
   *
   * @param chosen the id of the game to offer first, or empty
   */
  public record Form(List<Offer> games, String chosen, boolean shelf) {
    static Form of(Catalog catalog, String chosen, boolean shelf) {
      return new Form(catalog.tableGames().stream().map(Offer::of).toList(), chosen, shelf);
    }

    public String json() {
      return Json.text(games);
    }
  }

  /** A game, and each standard way to set its options. */
  public record Offer(String id, String title, String objective, List<PlayPages.Setup> setups) {
    private static Offer of(TableGame<?, ?> game) {
      About about = game.about();
      return new Offer(about.id(), about.title(), about.objective(), PlayPages.Setup.every(game));
    }
  }

  /**
   * One table's page. Its script reads everything that can change.
   *
   * @param contest set where a contest has scheduled the table
   */
  public record Live(String id, About game, Table.@Nullable Scheduled contest) {}

  /** What an invite is for. */
  private record Invitation(String tableId, int seat, String title, String objective) {}

  private final Catalog catalog;
  private final Shelf shelf;
  private final Tables tables;

  public TablePages(Catalog catalog, Shelf shelf, Tables tables) {
    this.catalog = catalog;
    this.shelf = shelf;
    this.tables = tables;
  }

  @Override
  public void addTo(Routes routes) {
    Routes pages = Html.explained(routes);
    pages.get("/tables", call -> Html.page("tables/make", Form.of(catalog, "", shelf.exists())));
    pages.get("/tables/join", TablePages::joinPage);
    routes.onResend(Resend.RUN_AGAIN).post("/tables/join", this::invitation);
    pages.get("/tables/{id}", this::live);
  }

  private static Reply joinPage(Call call) {
    Document guide = Guide.invite(call.caller());
    return call.prefers(Format.HTML) == Format.HTML
        ? Html.page("tables/join", guide)
        : guide.as(Format.TEXT);
  }

  private Reply invitation(Call call) {
    SeatId seat = tables.invited(call.body().requiredText("inviteToken"));
    About game = gameAt(seat.tableId());
    return Reply.json(new Invitation(seat.tableId(), seat.seat(), game.title(), game.objective()));
  }

  private Reply live(Call call) {
    String id = call.path("id").strip().toLowerCase(Locale.ROOT);
    SeenTable table = tables.look(id);
    return Html.page(
        "tables/live", new Live(id, table.run().game().about(), table.table().terms().contest()));
  }

  private About gameAt(String tableId) {
    return tables.look(tableId).run().game().about();
  }
}
