package dev.tallystick.game.chess;

import org.jspecify.annotations.Nullable;

/** How a game ended. A draw has no winner. */
public record Ending(Reason reason, @Nullable Side winner) {}
