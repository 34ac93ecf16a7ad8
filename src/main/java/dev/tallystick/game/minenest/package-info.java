/** Minenest: open every safe cell of a hidden minefield. */
@NullMarked
package dev.tallystick.game.minenest;

import org.jspecify.annotations.NullMarked;
