package dev.tallystick.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;

/** Runs calls at the same moment. */
public final class Race {
  private Race() {}

  public static <T> List<T> of(int runners, IntFunction<T> run) {
    ExecutorService threads = Executors.newFixedThreadPool(runners);
    try {
      var line = new CyclicBarrier(runners);
      var running = new ArrayList<Future<T>>();
      for (int runner = 0; runner < runners; runner++) {
        int number = runner;
        running.add(
            threads.submit(
                () -> {
                  line.await();
                  return run.apply(number);
                }));
      }
      var finished = new ArrayList<T>();
      for (Future<T> each : running) {
        finished.add(each.get());
      }
      return finished;
    } catch (InterruptedException | ExecutionException e) {
      throw new AssertionError(e);
    } finally {
      threads.shutdownNow();
    }
  }
}
