/** Signal Hunter: find a hidden cell with as few and as cheap scans as possible. */
@NullMarked
package dev.tallystick.game.signalhunter;

import org.jspecify.annotations.NullMarked;
