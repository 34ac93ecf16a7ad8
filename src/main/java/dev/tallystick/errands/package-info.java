/** Errands: the playground, declared games, and a verdict that anyone can judge again. */
@NullMarked
package dev.tallystick.errands;

import org.jspecify.annotations.NullMarked;
