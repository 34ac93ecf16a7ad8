package dev.tallystick.pages;

import java.util.Locale;
import java.util.stream.LongStream;

/** A horizontal axis of scaled scores, in thousandths, that holds both anchors and every value. */
public record Plot(long least, long most) {
  public static final long RANDOM = 0;
  public static final long REFERENCE = 100_000;

  private static final double MARGIN = 8;

  static Plot around(LongStream values) {
    var range = LongStream.concat(values, LongStream.of(RANDOM, REFERENCE)).summaryStatistics();
    return new Plot(range.getMin(), range.getMax());
  }

  /** As a share of the picture's width, so that its text and marks keep their size on a phone. */
  public String x(long value) {
    return percent(MARGIN + share(value - least));
  }

  public String width(long span) {
    return percent(share(span));
  }

  private double share(long span) {
    return (100 - 2 * MARGIN) * (double) span / (double) (most - least);
  }

  static String percent(double share) {
    return String.format(Locale.ROOT, "%.2f%%", share);
  }
}
