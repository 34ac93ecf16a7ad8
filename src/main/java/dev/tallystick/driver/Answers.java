package dev.tallystick.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.signing.Json;
import java.io.IOException;
import java.util.List;

/** Reads the line that a policy answers with. */
final class Answers {
  private static final String FORMS =
      "Answer with actions as bare text, a JSON string, an array of strings or {\"actions\": …}.";

  private Answers() {}

  static List<String> read(String line) {
    String text = line.replace("\uFEFF", "").strip();
    if (text.isEmpty() || "[{\"".indexOf(text.charAt(0)) < 0) {
      return List.of(text);
    }
    JsonNode value;
    try {
      value = Json.parse(text.getBytes(UTF_8));
    } catch (IOException notJson) {
      throw new Unreadable("%s is not one line of JSON. %s".formatted(Refusal.quote(text), FORMS));
    }
    JsonNode actions = value.isObject() ? value.path("actions") : value;
    List<JsonNode> items = actions.isArray() ? actions.valueStream().toList() : List.of(actions);
    if (!items.stream().allMatch(item -> item.isTextual() || item.isIntegralNumber())) {
      throw new Unreadable("%s holds no actions. %s".formatted(Refusal.quote(text), FORMS));
    }
    return items.stream().map(JsonNode::asText).toList();
  }
}
