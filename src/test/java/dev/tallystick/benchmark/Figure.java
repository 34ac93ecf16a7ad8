package dev.tallystick.benchmark;

import java.util.List;
import java.util.stream.Collectors;

/** One row of the table that ends a run. */
record Figure(String work, String against, String measured, String target) {
  static String table(List<Figure> figures) {
    return figures.stream()
        .map(
            row ->
                "| %s | %s | %s | %s |\n"
                    .formatted(row.work, row.against, row.measured, row.target))
        .collect(
            Collectors.joining(
                "", "| Work | Against | Measured | Target |\n|---|---|---|---|\n", ""));
  }
}
