/** Sessions, the witness and Triad Duel's exchange. */
@NullMarked
package dev.tallystick.play;

import org.jspecify.annotations.NullMarked;
