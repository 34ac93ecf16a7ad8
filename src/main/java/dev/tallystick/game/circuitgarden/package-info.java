/** Circuit Garden: turn tiles until every one of them is wired to the source. */
@NullMarked
package dev.tallystick.game.circuitgarden;

import org.jspecify.annotations.NullMarked;
