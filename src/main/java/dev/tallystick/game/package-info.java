/** What a game is, and the pure replay that every route and the verifier share. */
@NullMarked
package dev.tallystick.game;

import org.jspecify.annotations.NullMarked;
