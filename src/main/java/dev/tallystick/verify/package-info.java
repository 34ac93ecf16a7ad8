/** The public verifier. */
@NullMarked
package dev.tallystick.verify;

import org.jspecify.annotations.NullMarked;
