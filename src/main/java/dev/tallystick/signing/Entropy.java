package dev.tallystick.signing;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;

/** Unguessable values. */
public final class Entropy {
  private static final SecureRandom RANDOM = new SecureRandom();

  private Entropy() {}

  public static byte[] bytes(int count) {
    byte[] bytes = new byte[count];
    RANDOM.nextBytes(bytes);
    return bytes;
  }

  /** 128 bits, as 32 lower-case hex digits. */
  public static String id() {
    return HexFormat.of().formatHex(bytes(16));
  }

  public static <T> T pick(List<T> items) {
    return items.get(RANDOM.nextInt(items.size()));
  }
}
