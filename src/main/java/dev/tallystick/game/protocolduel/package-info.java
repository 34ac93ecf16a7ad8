/** Protocol Duel: two robots that commit to three commands at a time. */
@NullMarked
package dev.tallystick.game.protocolduel;

import org.jspecify.annotations.NullMarked;
