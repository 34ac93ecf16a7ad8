package dev.tallystick.game.mazeflyer;

/** Everything that the flyer has eaten. */
record Meal(int pellets, int powerPellets, int ghosts, int ghostPoints) {
  static final Meal NONE = new Meal(0, 0, 0, 0);

  Meal plusPellet() {
    return new Meal(pellets + 1, powerPellets, ghosts, ghostPoints);
  }

  Meal plusPowerPellet() {
    return new Meal(pellets, powerPellets + 1, ghosts, ghostPoints);
  }

  /** Adds a ghost that follows {@code streak} others on one power pellet. */
  Meal plusGhost(int streak) {
    return new Meal(
        pellets, powerPellets, ghosts + 1, ghostPoints + (Rules.V1.ghostPoints() << streak));
  }

  int score() {
    return pellets * Rules.V1.pelletPoints()
        + powerPellets * Rules.V1.powerPelletPoints()
        + ghostPoints;
  }
}
