package dev.tallystick.game.minenest;

import java.util.List;

/** Exactly this many of these cells hold a mine. */
record Constraint(List<Integer> cells, int mines) {}
