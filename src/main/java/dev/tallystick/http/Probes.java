package dev.tallystick.http;

import dev.tallystick.refusal.Refusal;
import dev.tallystick.shelf.Shelf;
import dev.tallystick.signing.KeyRing;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** What a load balancer and Prometheus ask. Neither is counted against a rate. */
final class Probes implements Routes.Adapter {
  private record Ready(String status) {}

  private final Metrics metrics;
  private final Networks scrapers;
  private final Shelf shelf;
  private final AtomicBoolean checking = new AtomicBoolean();
  private volatile boolean stale;
  private volatile boolean loaded;
  private volatile boolean draining;

  Probes(Metrics metrics, Networks scrapers, Shelf shelf) {
    this.shelf = shelf;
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

  /** The store is not waited for: replicas share it, so its outage would take all of them away. */
  private Reply ready() {
    if (draining) {
      throw Refusal.Kind.UNAVAILABLE.because("draining", "This replica is stopping. Ask another.");
    }
    if (!loaded) {
      throw Refusal.Kind.UNAVAILABLE.because(
          "loading", "This replica is loading its indexes of the shelf. Ask again shortly.");
    }
    if (checking.compareAndSet(false, true)) {
      ForkJoinPool.commonPool().execute(this::checkRing);
    }
    if (stale) {
      throw KeyRing.stale();
    }
    return Reply.json(new Ready("ready"));
  }

  /** Checks the key ring for the next probe. While the store is down, the last result stands. */
  private void checkRing() {
    try {
      shelf.requireTodaysKey();
      stale = false;
    } catch (Refusal refusal) {
      if (refusal.code().equals(KeyRing.stale().code())) {
        stale = true;
      }
    } finally {
      checking.set(false);
    }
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
