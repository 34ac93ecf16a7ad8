/** The Agent2Agent protocol, version 1.0, over HTTP+JSON and JSON-RPC. */
@NullMarked
package dev.tallystick.api.a2a;

import org.jspecify.annotations.NullMarked;
