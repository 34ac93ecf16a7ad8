package dev.tallystick.http;

import dev.tallystick.refusal.Refusal;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Knows how large a body the heap can afford. The indexes of a full shelf take most of the default
 * heap, and a few of the largest bodies would then end the process.
 */
final class Headroom {
  /**
   * The heap that each byte of the largest body needs. The heavy lane holds twelve bodies, and the
   * one that is being worked on grows to about 32 times its size.
   */
  static final int HEAP_PER_BYTE = 48;

  /** A full collection stops the server, so clients must not be able to cause many. */
  static final Duration BETWEEN_COLLECTIONS = Duration.ofSeconds(10);

  private static final Duration BETWEEN_WARNINGS = Duration.ofHours(1);
  private static final Logger LOG = LoggerFactory.getLogger(Headroom.class);

  /** The Java heap. */
  interface Heap {
    /** The bytes that are not in use. Garbage counts as in use until it is collected. */
    default long free() {
      Runtime jvm = Runtime.getRuntime();
      return jvm.maxMemory() - jvm.totalMemory() + jvm.freeMemory();
    }

    default void collect() {
      System.gc();
    }

    default long nanoTime() {
      return System.nanoTime();
    }
  }

  private final Heap heap;
  private final LongSupplier inTransfer;
  private final AtomicLong inLane = new AtomicLong();
  private long nextCollection;
  private long nextWarning;
  private volatile long largestBody = Call.HEAVY_BODY_LIMIT;

  /** Bytes in transfer or in the heavy lane count as free, since the room is meant for them. */
  Headroom(Heap heap, LongSupplier inTransfer) {
    this.heap = heap;
    this.inTransfer = inTransfer;
    this.nextCollection = heap.nanoTime();
    this.nextWarning = nextCollection;
  }

  /** Notes the bytes of a body that has joined the heavy lane, or with a minus has left it. */
  void addToLane(long bytes) {
    inLane.addAndGet(bytes);
  }

  /** Looks at the heap again. The figure is too low while a large body is being worked on. */
  synchronized void measure() {
    long affordable = affordable();
    if (affordable >= Call.HEAVY_BODY_LIMIT) {
      largestBody = affordable;
    } else if (heap.nanoTime() - nextCollection >= 0) {
      heap.collect();
      nextCollection = heap.nanoTime() + BETWEEN_COLLECTIONS.toNanos();
      largestBody = Math.max(Upload.LARGEST_FOR_ONE_TURN, affordable());
    }
  }

  private long affordable() {
    return (heap.free() + inTransfer.getAsLong() + inLane.get()) / HEAP_PER_BYTE;
  }

  boolean fits(long bytes) {
    return bytes <= largestBody;
  }

  /** The refusal of a body that does not fit. The host is told too, at most once an hour. */
  synchronized Refusal tooLittle() {
    long most = Math.min(largestBody, Call.HEAVY_BODY_LIMIT);
    if (heap.nanoTime() - nextWarning >= 0) {
      nextWarning = heap.nanoTime() + BETWEEN_WARNINGS.toNanos();
      LOG.warn(
          "The heap has room only for bodies of {} bytes, so larger ones get low_memory. Raise -Xmx to accept them.",
          most);
    }
    return Refusal.Kind.TOO_LARGE
        .because(
            "low_memory",
            "The arena has memory for bodies of at most %d bytes just now. Send less, check the statement offline with `tallystick verify`, or ask the operator for a larger heap."
                .formatted(most))
        .with("limit", most);
  }
}
