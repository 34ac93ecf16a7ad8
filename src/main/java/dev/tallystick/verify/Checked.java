package dev.tallystick.verify;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.receipt.Receipt;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.signing.Check;
import dev.tallystick.signing.Json;
import dev.tallystick.standings.Entry;
import dev.tallystick.standings.Row;
import dev.tallystick.standings.Standings;
import java.time.DateTimeException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A saved statement after its checks.
 *
 * @param reply whether the reply around a receipt agrees with it; null where there is none
 */
public record Checked(String where, Report report, @Nullable Check reply) {
  /**
   * Verifies the statement, and holds its reply against it.
   *
   * @throws Refusal if the text does not have the shape of a statement
   */
  public static Checked of(Found.Saved saved, Verifier verifier) {
    Report report = verifier.verify(saved.text());
    Check reply =
        report.type().equals(Receipt.TYPE)
            ? ReplyClaims.check(saved, report).orElse(null)
            : PayloadClaims.check(saved, report).orElse(null);
    return new Checked(saved.where(), report, reply);
  }

  /** Every check, in the order in which they were made. */
  public List<Check> checks() {
    return Stream.concat(report.checks().inOrder().stream(), Stream.ofNullable(reply)).toList();
  }

  public Report.Outcome outcome() {
    return Report.Outcome.of(checks());
  }

  /**
   * What it adds to standings: nothing where a check fails or the format is unknown.
   *
   * @throws Refusal if it was signed with members that no arena writes
   */
  public List<Entry> entries() {
    JsonNode payload = report.payload();
    if (payload == null
        || !report.checks().checksum().passed()
        || outcome() == Report.Outcome.INVALID) {
      return List.of();
    }
    try {
      List<Entry> entries =
          switch (report.type()) {
            case Receipt.TYPE ->
                List.of(Entry.ofChecked(Json.mapper().convertValue(payload, Receipt.class)));
            case Standings.TYPE -> Standings.judge(payload).entries();
            default -> List.of();
          };
      // A context is read only when it is used, and here a bad one can still be named by its place.
      entries.forEach(entry -> Row.of(entry, null));
      return entries;
    } catch (IllegalArgumentException | DateTimeException malformed) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_statement",
          "It cannot be ranked: its seats or its context are malformed. Leave it out.");
    }
  }
}
