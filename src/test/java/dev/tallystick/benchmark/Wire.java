package dev.tallystick.benchmark;

import java.io.IOException;

/** Where a workload sends its requests. */
interface Wire {
  /** Posts JSON and gives the reply's body. Throws unless the status is 2xx. */
  byte[] post(String path, byte[] json) throws IOException;
}
