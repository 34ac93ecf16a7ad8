/** The key ring, and the tokens and statements that are made with it. */
@NullMarked
package dev.tallystick.signing;

import org.jspecify.annotations.NullMarked;
