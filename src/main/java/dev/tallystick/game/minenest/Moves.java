package dev.tallystick.game.minenest;

import dev.tallystick.game.Notation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.MatchResult;

/** Every action of one level, and how it is written. */
final class Moves {
  record Move(Verb verb, int cell) {}

  /** The look-aheads keep "1,2,3" and "1,2.5" from being read as the cell 1,2. */
  private static final String TYPED =
      "(reveal|flag|unflag)[\\s\\p{Z}:]*+(\\d{1,2})[\\s\\p{Z},]++(\\d{1,2})"
          + "(?![^\\s\\p{Z},;])(?![\\s\\p{Z},]*+\\d)";

  private static final Map<Level, Moves> BY_LEVEL = new ConcurrentHashMap<>();

  private final Level level;
  private final Map<String, Move> byAction = new LinkedHashMap<>();
  private final Notation notation;

  private Moves(Level level) {
    this.level = level;
    for (Verb verb : Verb.values()) {
      for (int cell = 0; cell < level.cells(); cell++) {
        byAction.put(write(verb, cell), new Move(verb, cell));
      }
    }
    notation = new Notation(List.copyOf(byAction.keySet()), TYPED, Moves::spelling);
  }

  static Moves of(Level level) {
    return BY_LEVEL.computeIfAbsent(level, Moves::new);
  }

  private static String spelling(MatchResult match) {
    return Verb.valueOf(match.group(1).toUpperCase(Locale.ROOT))
        .at(Integer.parseInt(match.group(2)), Integer.parseInt(match.group(3)));
  }

  Notation notation() {
    return notation;
  }

  String write(Verb verb, int cell) {
    return verb.at(cell / level.size(), cell % level.size());
  }

  Optional<Move> read(String action) {
    return Optional.ofNullable(byAction.get(action));
  }

  List<String> matching(Predicate<Move> test) {
    return byAction.entrySet().stream()
        .filter(entry -> test.test(entry.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }
}
