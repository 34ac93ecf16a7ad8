package dev.tallystick.standings;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tallystick.game.Status;
import dev.tallystick.receipt.Agent;
import dev.tallystick.receipt.Continuity;
import dev.tallystick.receipt.SeedSource;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A row as the native API and the command line show it. A rank is given only on a leaderboard. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Line(
    @Nullable Integer rank,
    String id,
    String game,
    @JsonUnwrapped Agent agent,
    int score,
    Status status,
    int moves,
    SeedSource seedSource,
    Continuity continuity,
    LocalDate day,
    Instant issuedAt) {

  public static Line of(Ranked ranked) {
    return of(ranked.rank(), ranked.row());
  }

  public static Line of(Row row) {
    return of(null, row);
  }

  private static Line of(@Nullable Integer rank, Row row) {
    return new Line(
        rank,
        row.id(),
        row.game(),
        row.agent(),
        row.score(),
        row.result().status(),
        row.moves(),
        row.division().seedSource(),
        row.division().continuity(),
        row.day(),
        row.at());
  }
}
