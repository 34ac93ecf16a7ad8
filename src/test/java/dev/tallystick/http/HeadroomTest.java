package dev.tallystick.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.testing.Logged;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class HeadroomTest implements Headroom.Heap {
  private static final long MIB = 1 << 20;

  private long free;
  private long garbage;
  private long inTransfer;
  private long nanos;
  private int collections;
  private final Headroom headroom = new Headroom(this, () -> inTransfer);

  @Override
  public long free() {
    return free;
  }

  @Override
  public void collect() {
    collections++;
    free += garbage;
    garbage = 0;
  }

  @Override
  public long nanoTime() {
    return nanos;
  }

  @Test
  void aRoomyHeapTakesTheLargestBodyWithNoCollection() {
    free = 192 * MIB;

    headroom.measure();

    assertThat(headroom.fits(4 * MIB)).isTrue();
    assertThat(collections).isZero();
  }

  @Test
  void garbageAndTheBodiesThemselvesRefuseNothing() {
    free = 12 * MIB;
    garbage = 100 * MIB;
    inTransfer = 32 * MIB;
    headroom.addToLane(48 * MIB);

    headroom.measure();

    assertThat(headroom.fits(4 * MIB)).isTrue();
  }

  @Test
  void aCrowdedHeapTakesSmallerBodiesAndSaysHowSmall() {
    free = 48 * MIB;

    headroom.measure();

    assertThat(headroom.fits(MIB)).isTrue();
    assertThat(headroom.fits(MIB + 1)).isFalse();
    assertThat(headroom.tooLittle().details()).containsEntry("limit", MIB);
  }

  @Test
  void theHostIsWarnedOfRefusalsOnceAnHour() {
    free = 48 * MIB;
    headroom.measure();

    assertThat(Logged.during(headroom::tooLittle)).contains("1048576 bytes", "-Xmx");
    nanos = Duration.ofMinutes(59).toNanos();
    assertThat(Logged.during(headroom::tooLittle)).doesNotContain("-Xmx");
    nanos = Duration.ofMinutes(60).toNanos();
    assertThat(Logged.during(headroom::tooLittle)).contains("-Xmx");
  }

  @Test
  void clientsCauseOneCollectionInTenSecondsAndFreedRoomIsThenUsed() {
    headroom.measure();
    assertThat(headroom.fits(256 * 1024)).isTrue();
    garbage = 192 * MIB;
    nanos = 9_999_999_999L;

    headroom.measure();
    assertThat(collections).isOne();
    assertThat(headroom.fits(MIB)).isFalse();

    nanos++;
    headroom.measure();
    assertThat(headroom.fits(4 * MIB)).isTrue();
  }
}
