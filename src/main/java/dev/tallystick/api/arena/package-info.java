/** The native API: the 4iG4M3S protocol, widened to every game. */
@NullMarked
package dev.tallystick.api.arena;

import org.jspecify.annotations.NullMarked;
