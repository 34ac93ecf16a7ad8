package dev.tallystick.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tallystick.errands.Deal;
import dev.tallystick.errands.Declaration;
import dev.tallystick.errands.Post;
import dev.tallystick.errands.Verdict;
import dev.tallystick.receipt.Receipt;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.scorecard.Scorecard;
import dev.tallystick.scorecard.Suite;
import dev.tallystick.signing.Check;
import dev.tallystick.signing.Json;
import dev.tallystick.standings.Standings;
import dev.tallystick.verify.Checked;
import dev.tallystick.verify.Found;
import dev.tallystick.verify.Report;
import dev.tallystick.verify.Verifier;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code verify} prints for one thing that it found. */
record VerifyLine(VerifyLine.Kind kind, String text) {
  /** In rising order of weight: the heaviest kind that occurs gives the exit code. */
  enum Kind {
    SKIPPED(0),
    VALID(0),
    INCOMPLETE(3),
    UNREADABLE(Main.BAD_CALL),
    INVALID(1);

    final int exit;

    Kind(int exit) {
      this.exit = exit;
    }

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  VerifyLine {
    text = Terminal.printable(text);
  }

  /**
   * Checks what was found, and shows a statement's checks to {@code reader}, which may refuse it.
   */
  static VerifyLine of(Found found, Verifier verifier, boolean asJson, Consumer<Checked> reader) {
    if (found instanceof Found.PassedOver file) {
      return plain(Kind.SKIPPED, file.where(), file.why());
    }
    if (found instanceof Found.Unreadable input) {
      return unreadable(input.where(), input.why(), asJson);
    }
    try {
      Checked checked = Checked.of((Found.Saved) found, verifier);
      reader.accept(checked);
      return of(checked, asJson);
    } catch (Refusal unusable) {
      return unreadable(found.where(), unusable.getMessage(), asJson);
    }
  }

  private static VerifyLine unreadable(String where, String why, boolean asJson) {
    return asJson
        ? json(Kind.UNREADABLE, where, Json.object().put("error", why))
        : plain(Kind.UNREADABLE, where, why);
  }

  private static VerifyLine of(Checked checked, boolean asJson) {
    Kind kind =
        switch (checked.outcome()) {
          case VALID -> Kind.VALID;
          case INCOMPLETE -> Kind.INCOMPLETE;
          case INVALID -> Kind.INVALID;
        };
    if (asJson) {
      var report = (ObjectNode) Json.tree(checked.report());
      if (checked.reply() != null) {
        report.withObjectProperty("checks").set("reply", Json.tree(checked.reply()));
      }
      return json(kind, checked.where(), report);
    }
    Stream<String> reasons =
        checked.checks().stream()
            .filter(check -> kind == Kind.INVALID ? check.failed() : !check.passed())
            .map(Check::detail)
            .distinct();
    Stream<String> summary =
        summary(checked.report())
            .map(text -> kind == Kind.VALID ? text : "claims " + text)
            .stream();
    return plain(
        kind, checked.where(), Stream.concat(summary, reasons).collect(Collectors.joining("  ")));
  }

  private static Optional<String> summary(Report report) {
    JsonNode payload = report.payload();
    if (payload == null || !report.checks().checksum().passed()) {
      return Optional.empty();
    }
    if (report.type().equals(Standings.TYPE)) {
      return Optional.of(standings(payload.path("entries")));
    }
    if (report.type().equals(Scorecard.TYPE)) {
      return Optional.of(scorecard(payload));
    }
    if (report.type().equals(Suite.TYPE)) {
      return Optional.of("suite " + boards(payload));
    }
    if (!report.type().equals(Receipt.TYPE)) {
      return Optional.of(report.type() + errands(report.type(), payload));
    }
    var seats = new StringJoiner(" vs ");
    for (int seat = 0; seat < payload.path("agents").size(); seat++) {
      JsonNode result = payload.at("/match/results").path(seat);
      seats.add(
          "%s %s, score %s"
              .formatted(
                  payload.path("agents").path(seat).path("name"),
                  result.path("status").asText(),
                  result.path("score")));
    }
    return Optional.of(
        "%s  %s  seedSource %s  continuity %s"
            .formatted(
                payload.at("/match/game").asText(),
                seats,
                payload.path("seedSource").asText(),
                payload.path("continuity").asText()));
  }

  private static String scorecard(JsonNode card) {
    return "scorecard %s  %d played  score %s (95%%: %s to %s)  seedSource %s  continuity %s"
        .formatted(
            boards(card.path("suite")),
            card.path("receipts").size(),
            Scorecard.decimal(card.path("scoreMilli").asLong()),
            Scorecard.decimal(card.at("/interval/lowMilli").asLong()),
            Scorecard.decimal(card.at("/interval/highMilli").asLong()),
            card.path("seedSource").asText(),
            card.path("continuity").asText());
  }

  private static String boards(JsonNode suite) {
    return "%s  games %d  boards %s"
        .formatted(suite.at("/agent/name"), suite.path("games").size(), suite.path("boards"));
  }

  private static String standings(JsonNode entries) {
    Map<String, Long> byGame =
        entries
            .valueStream()
            .collect(
                Collectors.groupingBy(
                    entry -> entry.path("game").asText(), TreeMap::new, Collectors.counting()));
    var games = new StringJoiner(", ", " (", ")").setEmptyValue("");
    byGame.forEach((game, count) -> games.add(count + " " + game));
    return "standings  %d %s%s  scores on the signer's word"
        .formatted(entries.size(), entries.size() == 1 ? "entry" : "entries", games);
  }

  private static VerifyLine plain(Kind kind, String where, String detail) {
    return new VerifyLine(kind, "%-10s %s  %s".formatted(kind.word(), where, detail));
  }

  private static VerifyLine json(Kind kind, String where, ObjectNode members) {
    ObjectNode line = Json.object().put("where", where).setAll(members);
    return new VerifyLine(
        kind, Json.text(line.put("valid", kind == Kind.VALID).put("outcome", kind.word())));
  }

  private static String errands(String type, JsonNode payload) {
    return switch (type) {
      case Post.TYPE ->
          " %s in %s at %s"
              .formatted(
                  payload.path("name"),
                  payload.at("/place/kind").asText(),
                  payload.path("ts").asText());
      case Declaration.TYPE ->
          " %s of mode %s from %s to %s"
              .formatted(
                  payload.path("id"),
                  payload.path("mode"),
                  payload.path("open").asText(),
                  payload.path("close").asText());
      case Deal.TYPE -> " " + payload.path("game");
      case Verdict.TYPE ->
          " %s score %s record %s"
              .formatted(
                  payload.path("game"),
                  payload.at("/findings/score"),
                  payload.at("/evidence/source").asText());
      default -> "";
    };
  }
}
