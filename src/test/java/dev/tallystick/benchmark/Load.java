package dev.tallystick.benchmark;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/** Clients that each repeat a pass, with one request in flight. */
record Load(int clients, Callable<Client> connect) {
  interface Client extends Closeable {
    /** Makes one pass, and gives how many units of work that was. */
    long pass() throws IOException;
  }

  interface Pass {
    long play(Connection connection) throws IOException;
  }

  /** Each client is one HTTP connection. */
  static Load over(URI origin, int clients, Pass pass) {
    return new Load(
        clients,
        () -> {
          var connection = new Connection(origin);
          return new Client() {
            @Override
            public long pass() throws IOException {
              return pass.play(connection);
            }

            @Override
            public void close() throws IOException {
              connection.close();
            }
          };
        });
  }

  /** Mostly by one client, since a full load starves the server's compiler of a core. */
  void warmUp(Duration span) throws Exception {
    Duration quarter = span.dividedBy(4);
    perSecond(quarter);
    new Load(1, connect).perSecond(span.minus(quarter));
  }

  /** A pass that has begun is finished, and its time counts. */
  double perSecond(Duration span) throws Exception {
    long start = System.nanoTime();
    long units = repeatWhile(() -> System.nanoTime() - start < span.toNanos());
    return units * 1e9 / (System.nanoTime() - start);
  }

  /** Makes this many passes among all the clients, and gives their units. */
  long repeat(int passes) throws Exception {
    var left = new AtomicInteger(passes);
    return repeatWhile(() -> left.getAndDecrement() > 0);
  }

  private long repeatWhile(BooleanSupplier more) throws Exception {
    Callable<Long> work =
        () -> {
          long units = 0;
          try (Client client = connect.call()) {
            while (more.getAsBoolean()) {
              units += client.pass();
            }
          }
          return units;
        };
    ExecutorService threads = Executors.newFixedThreadPool(clients);
    try {
      long units = 0;
      for (Future<Long> count : threads.invokeAll(Collections.nCopies(clients, work))) {
        units += count.get();
      }
      return units;
    } finally {
      threads.shutdown();
    }
  }
}
