package dev.tallystick.game.chess;

import dev.tallystick.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Portable Game Notation, in its export format. */
public final class Pgn {
  private static final int LONGEST_LINE = 79;
  private static final List<String> ROSTER =
      List.of("Event", "Site", "Date", "Round", "White", "Black", "Result");
  private static final Pattern TAG_NAME = Pattern.compile("[A-Za-z0-9]\\w*");
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

  private Pgn() {}

  /** Result, SetUp and FEN come from the game, whatever the tags say. */
  public static String write(Scoresheet game, Map<String, String> tags) {
    String result = game.ending().map(Pgn::result).orElse("*");
    var all = new TreeMap<>(tags);
    all.put("Result", result);
    all.putIfAbsent("Date", "????.??.??");
    all.remove("SetUp");
    all.remove("FEN");
    if (!game.start().equals(Position.START)) {
      all.put("SetUp", "1");
      all.put("FEN", game.start().fen());
    }
    var pgn = new StringBuilder();
    Stream.concat(ROSTER.stream(), all.keySet().stream())
        .distinct()
        .forEach(name -> pgn.append(tag(name, all.getOrDefault(name, "?"))));
    return pgn + "\n" + movetext(game, result) + "\n\n";
  }

  private static String result(Ending ending) {
    return ending.winner() == null ? "1/2-1/2" : ending.winner() == Side.WHITE ? "1-0" : "0-1";
  }

  private static String tag(String name, String value) {
    if (!TAG_NAME.matcher(name).matches()) {
      throw new IllegalArgumentException("Not a PGN tag name: " + Refusal.quote(name));
    }
    String text = UNPRINTABLE.matcher(value).replaceAll(" ");
    return "[" + name + " \"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"]\n";
  }

  private static String movetext(Scoresheet game, String result) {
    var tokens = new ArrayList<String>();
    int ply = 2 * game.start().moveNumber + (game.start().whiteToMove() ? 0 : 1);
    for (String san : game.san()) {
      if (ply % 2 == 0 || tokens.isEmpty()) {
        tokens.add(ply / 2 + (ply % 2 == 0 ? "." : "..."));
      }
      tokens.add(san);
      ply++;
    }
    tokens.add(result);
    var text = new StringBuilder();
    int lineStart = 0;
    for (String token : tokens) {
      if (text.length() - lineStart + 1 + token.length() > LONGEST_LINE) {
        lineStart = text.append('\n').length();
      } else if (!text.isEmpty()) {
        text.append(' ');
      }
      text.append(token);
    }
    return text.toString();
  }
}
