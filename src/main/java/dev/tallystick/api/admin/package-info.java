/** The operator's orders to a running arena. */
@NullMarked
package dev.tallystick.api.admin;

import org.jspecify.annotations.NullMarked;
