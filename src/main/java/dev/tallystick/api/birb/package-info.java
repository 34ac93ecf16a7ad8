/** Birb World's REST API. */
@NullMarked
package dev.tallystick.api.birb;

import org.jspecify.annotations.NullMarked;
