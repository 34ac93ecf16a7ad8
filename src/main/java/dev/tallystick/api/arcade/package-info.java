/** The Mind Arcade protocol, over the arena's own players, sessions and results. */
@NullMarked
package dev.tallystick.api.arcade;

import org.jspecify.annotations.NullMarked;
