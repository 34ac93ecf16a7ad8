package dev.tallystick.game.signalhunter;

import dev.tallystick.game.RuleFiles;

/** The constants of {@code rules/signal-hunter/v1.json}, read on first use. */
record Rules(
    int energy,
    int distanceCost,
    int bearingCost,
    int pulseCost,
    int locateCost,
    int strongWithin,
    int faintWithin,
    int winPoints,
    int energyPoints,
    int movePenalty) {
  static final Rules V1 = RuleFiles.constants(SignalHunter.ID, SignalHunter.VERSION, Rules.class);
}
