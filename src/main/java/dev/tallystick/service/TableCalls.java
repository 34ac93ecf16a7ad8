package dev.tallystick.service;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tallystick.arena.players.Players;
import dev.tallystick.arena.tables.Newcomer;
import dev.tallystick.arena.tables.SeatId;
import dev.tallystick.arena.tables.SeenTable;
import dev.tallystick.arena.tables.Tables;
import dev.tallystick.game.House;
import dev.tallystick.game.RuleFiles;
import dev.tallystick.game.TableGame;
import dev.tallystick.proof.receipt.Agent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The calls on tables. One that can wait gives a future, which is already done unless it has to.
 */
public record TableCalls(Tables tables, Players players) {
  public static final int LONGEST_WAIT = 50;
  public static final int USUAL_CLOCK = 120;

  /** A table game with its rules. */
  public record Description(
      @JsonUnwrapped GameCalls.Listing listing,
      String rulesText,
      List<House> house,
      String tablesUrl) {
    public static Description of(TableGame<?, ?> game, Caller caller) {
      return new Description(
          GameCalls.Listing.of(game, caller),
          RuleFiles.page(game.about()),
          List.of(House.values()),
          caller.origin() + "/api/tables");
    }
  }

  /** The way into one seat. The link has the token in its fragment, which no server or log sees. */
  public record Invite(int seat, String inviteToken, String joinUrl) {}

  /** A new table, with an invite for each seat that the house does not have. */
  public record Made(List<Invite> invites, @JsonUnwrapped TableState table) {}

  /**
   * When and how a caller wants the state.
   *
   * @param longest how long the reply may be held, until it is the seat's turn or the table has
   *     ended
   * @param after a revision; any later one also ends the wait
   */
  public record Wanted(Duration longest, int after, boolean picture) {}

  public Made create(Tables.Setup setup, Caller caller) {
    SeenTable made = tables.create(setup, caller.client());
    var invites = new ArrayList<Invite>();
    for (int seat : made.table().freeSeats()) {
      String token = tables.invite(new SeatId(made.table().id(), seat));
      invites.add(new Invite(seat, token, caller.origin() + "/tables/join#" + token));
    }
    return new Made(invites, TableState.of(made, null, false, caller));
  }

  public Newcomer newcomer(Agent declared, @Nullable String idempotencyKey, Caller caller) {
    return Newcomer.of(players.seat(declared, caller.bearer()), idempotencyKey);
  }

  /** It never waits, since a reply that is lost on the way would take the seat token with it. */
  public SeatState joined(Tables.Joined joined, boolean picture, Caller caller) {
    return SeatState.of(
        joined.table(), joined.seat().seat(), tables.seatToken(joined.seat()), picture, caller);
  }

  public CompletableFuture<SeatState> state(SeatId seat, Wanted wanted, Caller caller) {
    return await(seat, tables.look(seat.tableId()), wanted, caller);
  }

  public CompletableFuture<SeatState> move(
      SeatId seat, int turn, String action, Wanted wanted, Caller caller) {
    if (!wanted.longest().isZero()) {
      tables.requireRoomToWait(caller.client());
    }
    return await(seat, tables.move(seat, turn, action), wanted, caller);
  }

  public SeatState resign(SeatId seat, boolean picture, Caller caller) {
    return SeatState.of(tables.resign(seat), seat.seat(), null, picture, caller);
  }

  private CompletableFuture<SeatState> await(
      SeatId seat, SeenTable known, Wanted wanted, Caller caller) {
    return tables
        .await(
            known,
            wanted.longest(),
            caller.client(),
            table -> table.isToMove(seat.seat()) || table.table().revision() > wanted.after())
        .thenApply(table -> SeatState.of(table, seat.seat(), null, wanted.picture(), caller));
  }

  /** A spectator's state. */
  public CompletableFuture<TableState> watch(String tableId, Wanted wanted, Caller caller) {
    return tables
        .await(
            tables.look(tableId),
            wanted.longest(),
            caller.client(),
            table -> table.table().revision() > wanted.after())
        .thenApply(table -> TableState.of(table, null, wanted.picture(), caller));
  }

  public List<TableState> open(Caller caller) {
    return tables.open().stream().map(table -> TableState.of(table, null, false, caller)).toList();
  }
}
