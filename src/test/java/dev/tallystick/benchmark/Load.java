package dev.tallystick.benchmark;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Clients that each repeat a pass on one connection, with one request in flight. */
record Load(URI origin, int connections, Pass pass) {
  interface Pass {
    void play(Wire wire) throws IOException;
  }

  double requestsPerSecond(Duration span) throws Exception {
    long start = System.nanoTime();
    Callable<Long> client = () -> repliesUntil(start + span.toNanos());
    ExecutorService threads = Executors.newFixedThreadPool(connections);
    try {
      long replies = 0;
      for (Future<Long> count : threads.invokeAll(Collections.nCopies(connections, client))) {
        replies += count.get();
      }
      return replies * 1e9 / (System.nanoTime() - start);
    } finally {
      threads.shutdown();
    }
  }

  private long repliesUntil(long deadlineNanos) throws IOException {
    try (var connection = new Connection(origin)) {
      do {
        pass.play(connection);
      } while (System.nanoTime() - deadlineNanos < 0);
      return connection.replies();
    }
  }
}
