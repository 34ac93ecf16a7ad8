package dev.tallystick.cli;

import java.io.PrintWriter;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** How many statements had each outcome, and the exit code that follows. */
final class Tally {
  private final NavigableMap<VerifyLine.Kind, Long> counts = new TreeMap<>();

  void count(VerifyLine line) {
    counts.merge(line.kind(), 1L, Long::sum);
  }

  /** Prints the totals, and gives the exit code. */
  int conclude(PrintWriter err) {
    if (counts.isEmpty() || counts.lastKey() == VerifyLine.Kind.SKIPPED) {
      err.println("No statement was found. Give a file or folder that holds a `receipt`.");
      return Main.BAD_CALL;
    }
    err.println(
        counts.entrySet().stream()
            .map(count -> count.getValue() + " " + count.getKey().word())
            .collect(Collectors.joining(", ")));
    return counts.lastKey().exit;
  }
}
