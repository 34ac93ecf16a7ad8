/** Chess: the rules, their notations and the house's builds. */
@NullMarked
package dev.tallystick.game.chess;

import org.jspecify.annotations.NullMarked;
