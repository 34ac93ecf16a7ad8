/** The one way in which any layer turns a request down. */
@NullMarked
package dev.tallystick.refusal;

import org.jspecify.annotations.NullMarked;
