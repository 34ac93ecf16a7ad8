package dev.tallystick.driver.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.driver.Unreadable;
import dev.tallystick.signing.Json;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the actions in a model's words. Where two readings exist, it takes neither. */
final class Answers {
  static final String FORM = "End with one line of JSON, such as {\"actions\": [\"ACTION\"]}.";

  /** Only an answer's end is searched, which bounds the work on a runaway reply. */
  private static final int LONGEST = 32_000;

  private static final Pattern THOUGHTS = Pattern.compile("(?s)^.*</think(ing)?>|<think(ing)?>.*$");
  private static final Pattern OBJECT = Pattern.compile("\\{[^{}]*+}");
  private static final Pattern DRESS = Pattern.compile("```\\w*\\n|[\\s`*\"'.]");
  private static final List<String> NAMES = List.of("actions", "action", "move", "moveUci");

  private record Found(List<String> actions, int start, int end) {}

  private Answers() {}

  static List<String> read(String whole, List<String> legal) {
    String spoken = THOUGHTS.matcher(whole).replaceAll("");
    String text = spoken.substring(Math.max(0, spoken.length() - LONGEST));
    List<Found> found =
        OBJECT
            .matcher(text)
            .results()
            .flatMap(
                match ->
                    actions(match.group())
                        .map(actions -> new Found(actions, match.start(), match.end())))
            .toList();
    if (found.isEmpty() || isBroken(found.get(found.size() - 1), text)) {
      return legal.stream()
          .filter(action -> bare(action).equalsIgnoreCase(bare(text)))
          .findFirst()
          .map(List::of)
          .orElseThrow(
              () ->
                  new Unreadable("The answer named no action in a form that can be read. " + FORM));
    }
    Found last = found.get(found.size() - 1);
    if (!found.stream()
        .allMatch(other -> other.actions().equals(last.actions()) || isDraft(other, last, text))) {
      throw new Unreadable("The answer gave more than one choice. " + FORM);
    }
    return last.actions();
  }

  /** A draft is followed by more reasoning, and then by a closing line that holds only JSON. */
  private static boolean isDraft(Found other, Found last, String text) {
    int line = text.lastIndexOf('\n', last.start()) + 1;
    return other.end() < line
        && bare(text.substring(line, last.start()) + text.substring(last.end())).isEmpty()
        && !bare(text.substring(other.end(), line)).matches("(?i)[,;:-]*(or|alternatively)?[,:]*");
  }

  private static String bare(String text) {
    return DRESS.matcher(text).replaceAll("");
  }

  private static Stream<List<String>> actions(String object) {
    try {
      JsonNode parsed = Json.parse(object.getBytes(UTF_8));
      return NAMES.stream()
          .map(parsed::path)
          .map(value -> value.isArray() ? value.valueStream().toList() : List.of(value))
          .filter(items -> !items.isEmpty() && items.stream().allMatch(JsonNode::isTextual))
          .map(items -> items.stream().map(item -> item.asText().strip()).toList());
    } catch (IOException notJson) {
      // It still counts as a choice, so that a draft before it is not played in its place.
      return NAMES.stream().anyMatch(object::contains) ? Stream.of(List.of()) : Stream.empty();
    }
  }

  /** Whether the last choice is malformed, or is followed by one that was never closed. */
  private static boolean isBroken(Found last, String text) {
    return last.actions().isEmpty()
        || NAMES.stream().anyMatch(name -> text.indexOf('"' + name + '"', last.end()) >= 0);
  }
}
