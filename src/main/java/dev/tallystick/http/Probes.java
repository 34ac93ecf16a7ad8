package dev.tallystick.http;

import dev.tallystick.refusal.Refusal;
import java.util.stream.Stream;

/** What a load balancer and Prometheus ask. Neither is counted against a rate. */
final class Probes implements Routes.Adapter {
  private record Ready(String status) {}

  private final Metrics metrics;
  private final Networks scrapers;
  private volatile boolean loaded;
  private volatile boolean draining;

  Probes(Metrics metrics, Networks scrapers) {
    this.metrics = metrics;
    this.scrapers = scrapers;
  }

  void loaded() {
    loaded = true;
  }

  void draining() {
    draining = true;
  }

  @Override
  public void addTo(Routes all) {
    Routes routes = all.limitedBy(null);
    routes.get("/readyz", call -> ready());
    routes.get("/metrics", this::scrape);
  }

  /** The store is not asked: replicas share it, so its outage would take all of them away. */
  private Reply ready() {
    if (draining) {
      throw Refusal.Kind.UNAVAILABLE.because("draining", "This replica is stopping. Ask another.");
    }
    if (!loaded) {
      throw Refusal.Kind.UNAVAILABLE.because(
          "loading", "This replica is loading the published results. Ask again shortly.");
    }
    return Reply.json(new Ready("ready"));
  }

  private Reply scrape(Call call) {
    // A proxy or a web page on an allowed machine asks on behalf of someone else.
    boolean relayed =
        Stream.of(Forwarded.FOR, "Forwarded", "X-Real-IP", "Origin")
            .anyMatch(name -> call.header(name) != null);
    if (relayed || !scrapers.contains(call.peer())) {
      throw Refusal.Kind.FORBIDDEN.because(
          "not_a_scraper", "Read the metrics directly, from an address that --metrics-from names.");
    }
    return Reply.text("text/plain; version=0.0.4", metrics.scrape());
  }
}
