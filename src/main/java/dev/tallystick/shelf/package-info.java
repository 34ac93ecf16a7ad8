/** Optional memory: signed records under keys. */
@NullMarked
package dev.tallystick.shelf;

import org.jspecify.annotations.NullMarked;
