package dev.tallystick.game;

import dev.tallystick.refusal.Refusal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A setting that a game offers. Its values are lower case, and the first is the default. */
public record Option(String name, String description, List<String> values) {
  String read(@Nullable String typed) {
    if (typed == null) {
      return values.get(0);
    }
    String value = typed.strip().toLowerCase(Locale.ROOT);
    if (!values.contains(value)) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_option",
          "Set %s to one of %s, not %s."
              .formatted(name, String.join(", ", values), Refusal.quote(typed)));
    }
    return value;
  }
}
