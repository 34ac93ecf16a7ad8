/** The Model Context Protocol, on its official SDK. */
@NullMarked
package dev.tallystick.api.mcp;

import org.jspecify.annotations.NullMarked;
