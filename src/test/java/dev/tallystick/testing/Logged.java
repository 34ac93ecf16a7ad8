package dev.tallystick.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** Catches what this process logs. */
public final class Logged {
  private Logged() {}

  public static String during(Runnable work) {
    var log = new ByteArrayOutputStream();
    PrintStream stderr = System.err;
    System.setErr(new PrintStream(log, true, UTF_8));
    try {
      work.run();
    } finally {
      System.setErr(stderr);
    }
    return log.toString(UTF_8);
  }
}
