package dev.tallystick.game.circuitgarden;

import dev.tallystick.game.RuleFiles;

/**
 * The constants of {@code rules/circuit-garden/v1.json}, read on first use.
 *
 * @param spareTurns what the budget allows beyond the turns that restore the dealt wiring
 */
record Rules(int spareTurns, int winPoints, int turnPoints) {
  static final Rules V1 = RuleFiles.constants(CircuitGarden.ID, CircuitGarden.VERSION, Rules.class);
}
