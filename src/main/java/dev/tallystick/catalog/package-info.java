/** The list of games. */
@NullMarked
package dev.tallystick.catalog;

import org.jspecify.annotations.NullMarked;
