package dev.tallystick.game;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tallystick.refusal.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A setting that a game offers.
 *
 * @param values lower case and few; the first is the default
 * @param unlisted gives the one spelling of a value that is not listed, or throws a {@link
 *     Refusal}; null where the listed values are all there are
 */
public record Option(
    String name,
    String description,
    List<String> values,
    @JsonIgnore @Nullable UnaryOperator<String> unlisted) {

  public Option(String name, String description, List<String> values) {
    this(name, description, values, null);
  }

  /** Whether it takes more than the listed values, as its description then says. */
  @JsonProperty
  public boolean open() {
    return unlisted != null;
  }

  String read(String typed) {
    String value = typed.strip().toLowerCase(Locale.ROOT);
    if (values.contains(value)) {
      return value;
    }
    if (unlisted == null) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_option",
          "Set %s to one of %s, not %s."
              .formatted(name, String.join(", ", values), Refusal.quote(typed)));
    }
    try {
      return unlisted.apply(typed.strip());
    } catch (Refusal why) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_option", "The option %s is refused. %s".formatted(name, why.getMessage()));
    }
  }
}
