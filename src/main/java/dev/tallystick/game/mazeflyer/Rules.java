package dev.tallystick.game.mazeflyer;

import dev.tallystick.game.RuleFiles;

/** The constants of {@code rules/maze-runner/v1.json}. */
record Rules(
    int lives,
    int turns,
    int pelletPoints,
    int powerPelletPoints,
    int ghostPoints,
    int powerTurns,
    int startRestTurns,
    int eatenRestTurns,
    int ambushCells,
    int shyCells) {
  static final Rules V1 = RuleFiles.constants(MazeFlyer.ID, MazeFlyer.VERSION, Rules.class);
}
