package dev.tallystick.verify;

import dev.tallystick.receipt.Receipt;
import dev.tallystick.signing.Check;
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
        report.type().equals(Receipt.TYPE) ? ReplyClaims.check(saved, report).orElse(null) : null;
    return new Checked(saved.where(), report, reply);
  }

  /** Every check, in the order in which they were made. */
  public List<Check> checks() {
    return Stream.concat(report.checks().inOrder().stream(), Stream.ofNullable(reply)).toList();
  }

  public Report.Outcome outcome() {
    return Report.Outcome.of(checks());
  }
}
