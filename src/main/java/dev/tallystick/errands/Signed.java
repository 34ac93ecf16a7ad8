package dev.tallystick.errands;

/**
 * A write as its maker gets it back.
 *
 * @param salt of the text's hash; empty unless the text is private
 */
public record Signed(Post post, String receipt, String salt) {}
