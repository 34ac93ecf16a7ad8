package dev.tallystick.game.birbflight;

import dev.tallystick.game.RuleFiles;

/** The constants of {@code rules/birb-flight/v1.json}. */
record Rules(int turns, int rows, int startRow, int gatePoints, int openPoints) {
  static final Rules V1 = RuleFiles.constants(BirbFlight.ID, BirbFlight.VERSION, Rules.class);

  int gates() {
    return turns / 2;
  }

  boolean inSky(int row) {
    return row >= 0 && row < rows;
  }
}
