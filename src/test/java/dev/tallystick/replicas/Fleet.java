package dev.tallystick.replicas;

import dev.tallystick.shelf.Shelf;
import dev.tallystick.signing.KeyRing;
import dev.tallystick.testing.RedisServer;
import dev.tallystick.testing.TestArena;
import dev.tallystick.testing.TestClock;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Three replicas inside this process, on one Redis and one clock, shortly before midnight. */
final class Fleet implements AutoCloseable {
  private final RedisServer redis = RedisServer.start();
  private final KeyRing ring = KeyRing.generate();
  private final TestClock clock = new TestClock("2026-03-14T23:50:00Z");
  private final Balancer balancer = new Balancer();
  private final Map<Integer, TestArena> replicas = new HashMap<>();

  Fleet() throws Exception {
    for (int replica = 0; replica < Balancer.REPLICAS; replica++) {
      restart(replica, ring);
    }
  }

  /** Returns once the new replica has told the others of its keys. */
  void restart(int replica, KeyRing keys) {
    balancer.remove(replica);
    Optional.ofNullable(replicas.get(replica)).ifPresent(TestArena::close);
    var arena = new TestArena(keys, clock, "--shelf", redis.url());
    replicas.put(replica, arena);
    balancer.add(replica, arena.client().origin());
  }

  /** The ring that every replica began with. */
  KeyRing ring() {
    return ring;
  }

  TestClock clock() {
    return clock;
  }

  Balancer balancer() {
    return balancer;
  }

  Shelf shelf(int replica) {
    return replicas.get(replica).shelf();
  }

  @Override
  public void close() throws IOException {
    replicas.values().forEach(TestArena::close);
    redis.close();
  }
}
