package dev.tallystick.game.minenest;

import dev.tallystick.game.RuleFiles;
import java.util.List;

/** The constants of {@code rules/minefield/v1.json}. */
record Rules(int pointsPerMine, List<Level> levels) {
  static final Rules V1 = RuleFiles.constants(Minenest.ID, Minenest.VERSION, Rules.class);

  Level level(String difficulty) {
    return levels.stream()
        .filter(level -> level.difficulty().equals(difficulty))
        .findFirst()
        .orElseThrow();
  }
}
