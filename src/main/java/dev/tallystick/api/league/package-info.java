/** The Agent Arena protocol: builds, runs and chess matches. */
@NullMarked
package dev.tallystick.api.league;

import org.jspecify.annotations.NullMarked;
