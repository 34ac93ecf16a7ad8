/** Birb Flight: twenty turns of flapping through gates. */
@NullMarked
package dev.tallystick.game.birbflight;

import org.jspecify.annotations.NullMarked;
