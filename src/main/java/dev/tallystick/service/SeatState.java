package dev.tallystick.service;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tallystick.arena.tables.SeenTable;
import dev.tallystick.game.FreeText;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table as one seat sees it. The first verifier takes a reply's {@code status}, {@code score},
 * {@code agent} and {@code result} for those of seat 0, so no member here has such a name.
 *
 * @param seatToken given only by joining
 * @param turn how many moves this seat has made, which its next move must name
 * @param freeText the action with words of its own that it may take, beside its legal actions
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record SeatState(
    @Nullable String seatToken,
    int seat,
    boolean yourTurn,
    int turn,
    List<String> legalActions,
    @Nullable FreeText freeText,
    @Nullable Instant deadline,
    @JsonUnwrapped TableState table) {
  static SeatState of(
      SeenTable seen, int seat, @Nullable String seatToken, boolean picture, Caller caller) {
    boolean toMove = seen.isToMove(seat);
    return new SeatState(
        seatToken,
        seat,
        toMove,
        seen.table().seats().get(seat).turn(),
        toMove ? seen.run().legalActions(seat) : List.of(),
        toMove ? seen.run().freeText(seat).orElse(null) : null,
        seen.deadlines().get(seat),
        TableState.of(seen, seat, picture, caller));
  }
}
