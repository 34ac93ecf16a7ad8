package dev.tallystick.http;

import dev.tallystick.refusal.Refusal;
import dev.tallystick.shelf.Shelf;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the server counts, for Prometheus. No label holds anything that a client wrote. */
final class Metrics {
  /** The requests of one method on one route template. */
  final class Route {
    private final String method;
    private final String template;
    private final Map<Integer, Timer> byStatus = new ConcurrentHashMap<>();

    private Route(String method, String template) {
      this.method = method;
      this.template = template;
    }

    void record(int status, long nanos) {
      byStatus.computeIfAbsent(status, this::register).record(nanos, TimeUnit.NANOSECONDS);
    }

    private Timer register(int status) {
      return Timer.builder("tallystick.requests")
          .description("Requests, timed from their headers to the end of their reply")
          .tags("route", template, "method", method, "status", String.valueOf(status))
          .serviceLevelObjectives(
              IntStream.of(1, 5, 25, 100, 500, 2500, 10_000)
                  .mapToObj(Duration::ofMillis)
                  .toArray(Duration[]::new))
          .register(registry());
    }
  }

  private final Shelf shelf;
  private final Backlog backlog;
  private final Map<String, Shelf.Cap> caps = new ConcurrentHashMap<>();
  private final Set<String> shown = ConcurrentHashMap.newKeySet();
  private @Nullable PrometheusMeterRegistry registry;

  /** A scrape stops asking a store that is down, so that it waits for it only once. */
  private volatile boolean shelfAnswers;

  Metrics(Shelf shelf, Backlog backlog) {
    this.shelf = shelf;
    this.backlog = backlog;
  }

  Route route(String method, String template) {
    return new Route(method, template);
  }

  void watch(Shelf.Cap cap) {
    caps.put(cap.name(), cap);
  }

  String scrape() {
    shelfAnswers = true;
    shelf.caps().forEach(this::watch);
    caps.values().stream().filter(cap -> shown.add(cap.name())).forEach(this::show);
    return registry().scrape();
  }

  private void show(Shelf.Cap cap) {
    Gauge.builder("tallystick.cap.used", () -> used(cap))
        .description("How much of a shared cap is used")
        .tag("cap", cap.name())
        .register(registry());
    Gauge.builder("tallystick.cap.limit", cap::most)
        .description("The size of a shared cap")
        .tag("cap", cap.name())
        .register(registry());
  }

  private double used(Shelf.Cap cap) {
    try {
      return shelfAnswers ? cap.used().getAsLong() : Double.NaN;
    } catch (Refusal unknown) {
      shelfAnswers = !unknown.code().equals("shelf_unavailable");
      return Double.NaN;
    }
  }

  /** Built once the first reply has gone, so that it slows neither the start nor that reply. */
  private synchronized PrometheusMeterRegistry registry() {
    if (registry == null) {
      registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
      new JvmMemoryMetrics().bindTo(registry);
      FunctionCounter.builder("tallystick.shelf.failures", shelf, Shelf::failures)
          .description("Uses of the shelf that its store could not answer")
          .register(registry);
      Gauge.builder("tallystick.waiting.transfers", backlog, Backlog::transfers)
          .description("Bodies and replies that wait on their clients")
          .register(registry);
      Gauge.builder("tallystick.waiting.bytes", backlog, Backlog::bytes)
          .description("The memory that those bodies and replies hold")
          .register(registry);
    }
    return registry;
  }
}
