/** What adapters and pages share: routes, input, errors, limits and the calls of the native API. */
@NullMarked
package dev.tallystick.http;

import org.jspecify.annotations.NullMarked;
