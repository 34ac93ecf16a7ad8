package dev.tallystick.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tallystick.refusal.Refusal;
import dev.tallystick.signing.KeyRing;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A target for Jazzer, which also wants a static {@code fuzzerTestOneInput(byte[])}. Whatever that
 * throws is a finding.
 */
public interface Fuzzer {
  /** Fixed, so that an input which failed once fails again. */
  KeyRing RING =
      KeyRing.read(
          ("{\"v\":1,\"keys\":[{\"number\":1,\"from\":\"1970-01-01\",\"secret\":\""
                  + "A".repeat(43)
                  + "\"}]}")
              .getBytes(UTF_8));

  /** The inputs to begin from. */
  List<byte[]> seeds();

  /** An input: the bytes that choose what to do, then those to do it with. */
  static byte[] input(int first, int second, byte[] rest) {
    return ByteBuffer.allocate(2 + rest.length)
        .put((byte) first)
        .put((byte) second)
        .put(rest)
        .array();
  }

  /** The next byte as a number below a bound, or 0 past the end. */
  static int below(ByteBuffer in, int bound) {
    return in.hasRemaining() ? Byte.toUnsignedInt(in.get()) % bound : 0;
  }

  static <T> T pick(ByteBuffer in, List<T> items) {
    return items.get(below(in, items.size()));
  }

  static byte[] rest(ByteBuffer in) {
    byte[] rest = new byte[in.remaining()];
    in.get(rest);
    return rest;
  }

  static String text(ByteBuffer in) {
    return new String(rest(in), UTF_8);
  }

  static <T> Optional<T> unlessRefused(Supplier<T> call) {
    try {
      return Optional.of(call.get());
    } catch (Refusal refused) {
      return Optional.empty();
    }
  }
}
