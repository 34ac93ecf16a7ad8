package dev.tallystick.verify;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.game.Dice;
import dev.tallystick.game.Run;
import dev.tallystick.signing.Check;
import dev.tallystick.signing.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Holds what a saved reply shows against the receipt inside it. */
final class ReplyClaims {
  /** Where in the payload each member of a reply is signed. */
  private static final Map<String, String> SIGNED_AT =
      Map.ofEntries(
          Map.entry("game", "/match/game"),
          Map.entry("rules", "/match/rules"),
          Map.entry("options", "/match/options"),
          Map.entry("agent", "/agents/0"),
          Map.entry("agents", "/agents"),
          Map.entry("result", "/match/results/0"),
          Map.entry("results", "/match/results"),
          Map.entry("status", "/match/results/0/status"),
          Map.entry("score", "/match/results/0/score"),
          Map.entry("actions", "/match/actions"),
          Map.entry("checksum", "/checksum"),
          Map.entry("seedCommitment", "/match/seedCommitment"),
          Map.entry("seedSource", "/seedSource"),
          Map.entry("continuity", "/continuity"));

  private static final Map<String, Function<Run, Object>> REPLAYED =
      Map.of("frames", Run::frames, "view", Run::view, "picture", run -> run.view().picture());

  private ReplyClaims() {}

  /** Empty where there is no reply, or no receipt to hold it against. */
  static Optional<Check> check(Found.Saved saved, Report report) {
    JsonNode payload = report.payload();
    if (!saved.reply().isObject() || payload == null || !report.checks().checksum().passed()) {
      return Optional.empty();
    }
    var differing = new ArrayList<String>();
    boolean needsReplay = false;
    for (Map.Entry<String, JsonNode> member : saved.reply().properties()) {
      String name = member.getKey();
      JsonNode shown = member.getValue();
      if (shown.isNull()) {
        continue;
      }
      Function<Run, Object> replayed = REPLAYED.get(name);
      if (replayed == null) {
        if (!agrees(name, shown, payload, saved.text().strip())) {
          differing.add(name);
        }
      } else if (report.run() == null) {
        needsReplay = true;
      } else if (!same(shown, Json.tree(replayed.apply(report.run())))) {
        differing.add(name);
      }
    }
    return Optional.of(
        needsReplay && differing.isEmpty()
            ? Check.unchecked("The reply's views cannot be checked without a replay.")
            : unless(differing));
  }

  /** Passes unless some member differs. */
  static Check unless(List<String> differing) {
    return differing.isEmpty()
        ? Check.pass("The reply agrees with its receipt.")
        : Check.fail(
            "The reply differs from its receipt in: " + String.join(", ", differing) + ".");
  }

  private static boolean agrees(String name, JsonNode shown, JsonNode payload, String statement) {
    if (name.equals("seed")) {
      return Dice.commitment(shown.asText()).equals(payload.at("/match/seedCommitment").asText());
    }
    if (name.equals("watchUrl")) {
      return shown.asText().substring(shown.asText().indexOf('#') + 1).equals(statement);
    }
    if (name.equals("agent") && shown.isTextual()) {
      return shown.equals(payload.at("/agents/0/name"));
    }
    String pointer = SIGNED_AT.get(name);
    return pointer == null || same(shown, payload.at(pointer));
  }

  /** Numbers are compared by value, because protobuf clients save 7 as 7.0. */
  static boolean same(JsonNode shown, JsonNode truth) {
    return shown.equals(
        (one, other) ->
            one.isNumber() && other.isNumber()
                ? Double.compare(one.doubleValue(), other.doubleValue())
                : one.equals(other) ? 0 : 1,
        truth);
  }
}
