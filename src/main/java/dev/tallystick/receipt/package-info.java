/** Issuing and checking receipts. */
@NullMarked
package dev.tallystick.receipt;

import org.jspecify.annotations.NullMarked;
