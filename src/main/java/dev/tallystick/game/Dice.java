package dev.tallystick.game;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Seeded chance: SHA-256 in counter mode, so that no roll tells anything about a later one. An
 * instance is used up as it rolls, and so never belongs in a state.
 */
public final class Dice {
  private final String seed;
  private final String stream;
  private ByteBuffer block = ByteBuffer.allocate(0);
  private int counter;

  /**
   * Starts a sequence of rolls.
   *
   * @param stream keeps one seed's sequences apart: the game's id, then any further name after a
   *     slash. It holds no {@code |}.
   */
  public Dice(String seed, String stream) {
    this.seed = seed;
    this.stream = stream;
  }

  /** What the arena shows of a seed before play. It binds the seed and gives away no roll. */
  public static String commitment(String seed) {
    return Sha256.hex("tallystick/commitment/1|" + seed);
  }

  /** A number from 0 up to but not including {@code bound}, each as likely as the next. */
  public int below(int bound) {
    long fair = (1L << 32) - (1L << 32) % bound;
    long word;
    do {
      word = nextWord();
    } while (word >= fair);
    return (int) (word % bound);
  }

  public <T> T pick(List<T> items) {
    return items.get(below(items.size()));
  }

  /** A new list in Fisher–Yates order, filled from the last place down to the second. */
  public <T> List<T> shuffled(List<T> items) {
    var order = new ArrayList<>(items);
    for (int place = order.size() - 1; place > 0; place--) {
      Collections.swap(order, place, below(place + 1));
    }
    return order;
  }

  private long nextWord() {
    if (!block.hasRemaining()) {
      block =
          ByteBuffer.wrap(Sha256.of("tallystick/dice/1|" + stream + "|" + counter++ + "|" + seed));
    }
    return Integer.toUnsignedLong(block.getInt());
  }
}
