package dev.tallystick.testing;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/** A clock that moves only when a test moves it. */
public final class TestClock implements InstantSource {
  private volatile Instant now;

  public TestClock(String now) {
    set(now);
  }

  public void set(String instant) {
    now = Instant.parse(instant);
  }

  public synchronized void advance(Duration by) {
    now = now.plus(by);
  }

  @Override
  public Instant instant() {
    return now;
  }
}
