package dev.tallystick.service;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tallystick.arena.tables.Phase;
import dev.tallystick.arena.tables.SeenTable;
import dev.tallystick.arena.tables.Table;
import dev.tallystick.game.Dice;
import dev.tallystick.game.House;
import dev.tallystick.game.Options;
import dev.tallystick.game.Result;
import dev.tallystick.game.Run;
import dev.tallystick.game.View;
import dev.tallystick.proof.receipt.Agent;
import dev.tallystick.proof.receipt.Issued;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table as everyone may see it, but for its view, which is that of whoever asked.
 *
 * @param revision rises with every change that a spectator can see
 * @param view absent until every seat is taken, so that nobody can look at a deal and then leave
 * @param now the arena's time, which the deadlines are measured against
 * @param expiresAt when a table that is waiting for players gives up or, in a contest, begins
 *     without them
 * @param reason why an aborted table ended
 * @param watchUrl the table's live page and, once there is a receipt, its replay
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record TableState(
    String tableId,
    String game,
    Options options,
    Phase phase,
    int revision,
    int moveSeconds,
    boolean open,
    List<TableState.Player> players,
    @Nullable View view,
    @Nullable String picture,
    String seedCommitment,
    Instant now,
    @Nullable Instant expiresAt,
    @Nullable String reason,
    @Nullable List<Result> results,
    @Nullable String checksum,
    @Nullable String receipt,
    String watchUrl) {
  /**
   * Who has one seat.
   *
   * @param agent absent while the seat is free
   * @param deadline set while the seat is to move
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Player(
      int seat, @Nullable Agent agent, @Nullable House house, @Nullable Instant deadline) {}

  /** With no seat, it has the spectator's view. */
  static TableState of(SeenTable seen, @Nullable Integer seat, boolean picture, Caller caller) {
    Table table = seen.table();
    Run run = seen.run();
    Issued receipt = seen.receipt();
    boolean full = table.freeSeats().isEmpty();
    View view = null;
    if (full) {
      view = seat == null ? run.view() : run.view(seat);
    }
    return new TableState(
        table.id(),
        table.terms().game(),
        run.options(),
        table.phase(),
        table.revision(),
        table.terms().moveSeconds(),
        table.terms().open(),
        IntStream.range(0, table.seats().size())
            .mapToObj(
                at ->
                    new Player(
                        at,
                        table.seats().get(at).agent(),
                        table.seats().get(at).house(),
                        seen.deadlines().get(at)))
            .toList(),
        view,
        picture && view != null ? view.picture() : null,
        Dice.commitment(run.seed()),
        seen.now(),
        seen.fillBy(),
        table.phase() == Phase.ABORTED ? whyAborted(table, full) : null,
        receipt == null ? null : run.results(),
        receipt == null ? null : receipt.payload().checksum(),
        receipt == null ? null : receipt.statement(),
        receipt == null
            ? caller.origin() + "/tables/" + table.id()
            : caller.watchUrl(receipt.statement()));
  }

  private static String whyAborted(Table table, boolean full) {
    if (table.terms().contest() != null) {
      return "The contest closed before this game ended.";
    }
    return full
        ? "A seat ran out of time before its first move, so the game does not count."
        : "The table ended before every seat was taken.";
  }
}
