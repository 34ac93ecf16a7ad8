/** Counts of who plays and how much, kept with no address, user agent or raw visitor id. */
@NullMarked
package dev.tallystick.insights;

import org.jspecify.annotations.NullMarked;
