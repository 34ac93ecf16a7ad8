/** Identity. */
@NullMarked
package dev.tallystick.player;

import org.jspecify.annotations.NullMarked;
