/** Maze Flyer: pellets, power pellets and four predictable ghosts in a seeded maze. */
@NullMarked
package dev.tallystick.game.mazeflyer;

import org.jspecify.annotations.NullMarked;
