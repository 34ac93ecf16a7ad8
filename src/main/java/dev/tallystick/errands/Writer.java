package dev.tallystick.errands;

/**
 * Who is making a write.
 *
 * @param client what caps are counted by
 */
public record Writer(String client, Seating.Visit visit) {}
