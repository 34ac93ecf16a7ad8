/** Entries, and the leaderboards and profiles that are functions of them. */
@NullMarked
package dev.tallystick.standings;

import org.jspecify.annotations.NullMarked;
