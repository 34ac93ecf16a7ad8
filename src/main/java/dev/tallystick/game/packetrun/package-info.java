/** Packet Run: plan a route that collects packets and reaches the uplink within a step budget. */
@NullMarked
package dev.tallystick.game.packetrun;

import org.jspecify.annotations.NullMarked;
