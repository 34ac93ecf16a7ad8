/** The chess league: builds, their runs, and the progress and ratings that follow from entries. */
@NullMarked
package dev.tallystick.league;

import org.jspecify.annotations.NullMarked;
