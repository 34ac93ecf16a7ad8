package dev.tallystick.verify;

import dev.tallystick.signing.Statement;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Numbered lines of bounded length, so that one endless line cannot fill the memory. */
final class Lines {
  /** The most characters in a line, or in a JSON value that runs over several. */
  static final int LONGEST = 4 * Statement.LONGEST;

  private final Reader reader;
  private final char[] buffer = new char[8192];
  private int at;
  private int filled;
  private long number;

  Lines(Reader reader) {
    this.reader = reader;
  }

  /** The number of the last line given, from 1. */
  long number() {
    return number;
  }

  /** Null at the end. A line that is too long is cut just past {@link #LONGEST}. */
  @Nullable String next() throws IOException {
    if (!fill()) {
      return null;
    }
    number++;
    var line = new StringBuilder();
    while (fill()) {
      int from = at;
      while (at < filled && buffer[at] != '\n') {
        at++;
      }
      if (line.length() <= LONGEST) {
        line.append(buffer, from, at - from);
      }
      if (at < filled) {
        at++;
        break;
      }
    }
    return line.toString();
  }

  private boolean fill() throws IOException {
    if (at == filled) {
      at = 0;
      filled = Math.max(0, reader.read(buffer));
    }
    return filled > 0;
  }
}
