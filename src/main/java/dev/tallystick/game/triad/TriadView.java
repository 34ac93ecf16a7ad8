package dev.tallystick.game.triad;

import dev.tallystick.game.View;
import java.util.List;

/**
 * The round just played. Lists are in seat order: challenger, then responder.
 *
 * @param round from 1; 0 before the first, when there is no weight, glyph or move
 */
public record TriadView(
    int round,
    int weight,
    String glyph,
    List<String> moves,
    List<Integer> points,
    List<Integer> scores)
    implements View {
  @Override
  public String picture() {
    if (round == 0) {
      return "No round has been played.";
    }
    return "Round %d of %d: weight %d, glyph %s\n%s\n%s"
        .formatted(
            round, TriadDuel.ROUNDS, weight, glyph, line("challenger", 0), line("responder", 1));
  }

  private String line(String role, int seat) {
    return "%-10s %s  +%-2d total %d"
        .formatted(role, moves.get(seat), points.get(seat), scores.get(seat));
  }
}
