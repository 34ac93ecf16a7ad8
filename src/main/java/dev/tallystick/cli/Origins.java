package dev.tallystick.cli;

import dev.tallystick.refusal.Refusal;
import java.util.regex.Pattern;

/** Reads an arena's address from an option. */
final class Origins {
  private static final Pattern ORIGIN = Pattern.compile("https?://[A-Za-z0-9.:\\[\\]_-]+");

  private Origins() {}

  static String read(String option, String typed) {
    String origin = typed.strip().replaceFirst("/+$", "");
    if (!ORIGIN.matcher(origin).matches()) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_url",
          "Give "
              + option
              + " as a scheme and a host with no path, such as https://arena.example.");
    }
    return origin;
  }
}
