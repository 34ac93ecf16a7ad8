package dev.tallystick.game.signalhunter;

/** The whole state: the hidden target, and what the player has learnt of it. */
public record Hunt(Cell target, Log log) {}
