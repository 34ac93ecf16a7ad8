/** The Errands protocol: the playground and declared games. */
@NullMarked
package dev.tallystick.api.errands;

import org.jspecify.annotations.NullMarked;
