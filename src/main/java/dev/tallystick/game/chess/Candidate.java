package dev.tallystick.game.chess;

/** A legal move with the score that a build gives it. */
public record Candidate(String uci, String san, int score) {}
