/** What tells a program or an agent how to use the arena. */
@NullMarked
package dev.tallystick.api.discovery;

import org.jspecify.annotations.NullMarked;
