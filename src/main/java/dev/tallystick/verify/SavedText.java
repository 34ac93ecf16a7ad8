package dev.tallystick.verify;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.signing.Json;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Finds the statements in one file. A file that opens with a statement or with JSON is a list, in
 * which every line must be one or the other. Any other file is a page, whose prose is ignored.
 */
final class SavedText {
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final List<String> STATEMENT_MEMBERS = List.of("receipt", "statement");

  /** The base64url of a JSON object's opening, with which both header and payload begin. */
  private static final String OPENING = "eyJ";

  private static final String HEADER_OPENING = "eyJhbGci";
  private static final Pattern CANDIDATE =
      Pattern.compile("(?<![\\w.-])eyJ[^\\s\\p{Z}\\p{Pi}\\p{Pf}\"'`<>,;&*|)\\]\\\\]*+");

  /** A payload's start or a whole signature, left over from a statement that lost its head. */
  private static final Pattern REMNANT = Pattern.compile("\\.eyJ|[\\w-]\\.[\\w-]{86}(?![\\w-])");

  private static final Pattern JSON_START = Pattern.compile("\\{\\s*+(?:\"|$)|\\[\\s*+(?:[{\"]|$)");

  private final String file;
  private final Lines lines;
  private final Consumer<Found> sink;
  private String where;
  private long finds;
  private boolean isList;
  private String lastStatement = "";
  private String lastLine = "";
  private String whyNone = "It is empty. Save the reply's `receipt` in it.";

  SavedText(String file, Lines lines, Consumer<Found> sink) {
    this.file = file;
    this.where = file;
    this.lines = lines;
    this.sink = sink;
  }

  /** Hands on all that it finds. Where that is nothing, it says why. */
  Optional<String> scan() throws IOException {
    boolean first = true;
    for (String raw = lines.next(); raw != null; raw = lines.next()) {
      where = file + ":" + lines.number();
      String line = raw.replace(BYTE_ORDER_MARK, "").strip();
      if (line.isEmpty()) {
        continue;
      }
      boolean isJson = JSON_START.matcher(line).lookingAt();
      if (first) {
        first = false;
        isList = isJson || line.startsWith(OPENING) || line.startsWith(OPENING, 1);
        whyNone =
            "It holds no statement. A `receipt` begins with eyJ; a token can be checked only by its arena.";
      }
      if (raw.length() > Lines.LONGEST) {
        tooLong();
      } else if (line.indexOf('\0') >= 0) {
        readBinary(line);
      } else if (isJson) {
        readJson(wholeValue(line));
      } else {
        readLine(line);
      }
    }
    return finds == 0 ? Optional.of(whyNone) : Optional.empty();
  }

  private void readBinary(String line) {
    if (line.replace("\0", "").contains(HEADER_OPENING)) {
      unreadable("It has zero bytes, as UTF-16 or an archive does. Save it as UTF-8 text.");
    } else if (isList) {
      unreadable("This line has zero bytes, so the file is damaged. Save it again.");
    }
  }

  private void readLine(String line) {
    List<String> statements = statementsIn(line);
    for (String statement : statements) {
      // A page prints its receipt once as text and once inside the link to watch it.
      if (!statement.equals(lastStatement) || line.equals(lastLine)) {
        found(new Found.Saved(where, statement, MissingNode.getInstance()));
      }
      lastStatement = statement;
    }
    lastLine = line;
    if (statements.isEmpty() && !readRemnant(line) && isList) {
      unreadable("This line is neither a statement nor JSON. Put each statement on one line.");
    }
  }

  private boolean readRemnant(String text) {
    boolean isRemnant = REMNANT.matcher(text).find();
    if (isRemnant) {
      unreadable("This is a statement without its beginning. Copy all of it, from eyJ on.");
    }
    return isRemnant;
  }

  private static List<String> statementsIn(String text) {
    return CANDIDATE
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .filter(word -> word.startsWith(HEADER_OPENING) || word.contains(".") || word.equals(text))
        .map(SavedText::withoutFullStop)
        .toList();
  }

  private static String withoutFullStop(String word) {
    boolean endsSentence = word.endsWith(".") && word.chars().filter(c -> c == '.').count() == 3;
    return endsSentence ? word.substring(0, word.length() - 1) : word;
  }

  /** The line, with those that follow where it opens a pretty-printed value. */
  private String wholeValue(String line) throws IOException {
    if ("{[,".indexOf(line.charAt(line.length() - 1)) < 0) {
      return line;
    }
    var value = new StringBuilder(line);
    int depth = bracketsOpened(line);
    while (depth > 0) {
      String next = lines.next();
      if (next == null) {
        break;
      }
      if (value.length() <= Lines.LONGEST) {
        value.append('\n').append(next);
      }
      depth += bracketsOpened(next);
    }
    return value.toString();
  }

  private static int bracketsOpened(String line) {
    int opened = 0;
    boolean quoted = false;
    boolean escaped = false;
    for (int at = 0; at < line.length(); at++) {
      char next = line.charAt(at);
      if (next == '"' && !escaped) {
        quoted = !quoted;
      } else if (!quoted && (next == '{' || next == '[')) {
        opened++;
      } else if (!quoted && (next == '}' || next == ']')) {
        opened--;
      }
      escaped = next == '\\' && !escaped;
    }
    return opened;
  }

  private void readJson(String json) throws IOException {
    if (json.length() > Lines.LONGEST) {
      tooLong();
      return;
    }
    try (JsonParser parser = Json.mapper().createParser(json);
        MappingIterator<JsonNode> values = Json.mapper().readValues(parser, JsonNode.class)) {
      while (values.hasNextValue()) {
        readValue(values.nextValue());
      }
    } catch (JsonProcessingException malformed) {
      if (isList || json.contains(OPENING)) {
        unreadable(
            "The JSON that starts here is damaged (%s). Save the whole reply again, or only its `receipt`."
                .formatted(malformed.getOriginalMessage().split(" \\(|: ", 2)[0]));
      }
    }
  }

  private void readValue(JsonNode value) {
    long before = finds;
    search(value, MissingNode.getInstance());
    if (finds > before) {
      return;
    }
    whyNone =
        value.path("error").isTextual()
            ? "It holds an error and no `receipt`: " + Refusal.quote(value.path("error").asText())
            : "It is JSON with no `receipt` in it. Save the reply that ends a game.";
    if (finds > 0) {
      sink.accept(new Found.PassedOver(where, whyNone));
    }
  }

  private void search(JsonNode value, JsonNode holder) {
    if (value.isTextual()) {
      List<String> statements = statementsIn(value.asText());
      statements.forEach(statement -> found(new Found.Saved(where, statement, holder)));
      if (statements.isEmpty()) {
        readRemnant(value.asText());
      }
      return;
    }
    for (String name : STATEMENT_MEMBERS) {
      JsonNode member = value.path(name);
      if (member.isValueNode() && !member.isNull()) {
        found(new Found.Saved(where, member.asText(), value));
        if (value.has("verdict")) {
          search(value.get("verdict"), value);
        }
        return;
      }
    }
    value.forEach(child -> search(child, value));
  }

  private void tooLong() {
    unreadable(
        "A line or a JSON value has at most %d characters. Put each statement on a line of its own."
            .formatted(Lines.LONGEST));
  }

  private void unreadable(String why) {
    found(new Found.Unreadable(where, why));
  }

  private void found(Found found) {
    finds++;
    sink.accept(found);
  }
}
