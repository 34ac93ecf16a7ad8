/** The commands, and the one place that wires the arena together. */
@NullMarked
package dev.tallystick.cli;

import org.jspecify.annotations.NullMarked;
