/** Triad Duel: twelve weighted rounds of rock, paper, scissors between two seats. */
@NullMarked
package dev.tallystick.game.triad;

import org.jspecify.annotations.NullMarked;
