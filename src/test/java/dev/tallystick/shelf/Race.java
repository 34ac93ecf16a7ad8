package dev.tallystick.shelf;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/** Threads that are let go at the same moment. */
final class Race {
  interface Racer<R> {
    R run(int number) throws Exception;
  }

  private Race() {}

  /** Each racer's result, by its number. */
  static <R> List<R> of(int racers, Racer<R> racer) throws Exception {
    var gate = new CyclicBarrier(racers);
    ExecutorService threads = Executors.newFixedThreadPool(racers);
    try {
      var running = new ArrayList<Future<R>>();
      for (int number : IntStream.range(0, racers).toArray()) {
        running.add(
            threads.submit(
                () -> {
                  gate.await();
                  return racer.run(number);
                }));
      }
      var results = new ArrayList<R>();
      for (Future<R> result : running) {
        results.add(result.get());
      }
      return results;
    } finally {
      threads.shutdown();
    }
  }
}
