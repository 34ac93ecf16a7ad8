package dev.tallystick.shelf;

import static java.util.Objects.requireNonNullElse;

import java.io.Closeable;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.ConnectionPool;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.exceptions.JedisException;

/**
 * The connections to one server, behind a breaker. Once the server has failed to answer, every call
 * fails at once, and a thread of its own finds out when it is back.
 */
final class RedisLink implements Closeable {
  private static final Duration PATIENCE = Duration.ofSeconds(1);
  private static final Duration BETWEEN_PROBES = Duration.ofMillis(100);
  private static final int MOST_IDLE = 64;

  private final RedisAddress address;
  private final ConnectionPool pool;
  private final AtomicReference<@Nullable String> outage = new AtomicReference<>();

  RedisLink(RedisAddress address) {
    this.address = address;
    var sizes = new ConnectionPoolConfig();
    // The server's threads bound the connections, so no request queues behind one that hangs.
    sizes.setMaxTotal(-1);
    sizes.setMaxIdle(MOST_IDLE);
    sizes.setJmxEnabled(false);
    pool =
        new ConnectionPool(address.server(), address.client(PATIENCE), sizes) {
          /** The pool would replace a broken connection on the caller's time, doubling its wait. */
          @Override
          public void addObject() {}
        };
  }

  /** For what must not happen twice. After a failure it may have happened, or not. */
  <R> R once(Function<Jedis, R> command) throws IOException {
    return call(() -> send(command));
  }

  /**
   * For what is harmless to repeat. It outlives connections that died while idle, and clears them
   * away for the write that follows a read.
   */
  <R> R repeatable(Function<Jedis, R> command) throws IOException {
    return call(
        () -> {
          try {
            return send(command);
          } catch (JedisConnectionException broken) {
            if (rootOf(broken) instanceof SocketTimeoutException) {
              throw broken;
            }
            pool.clear();
            return send(command);
          }
        });
  }

  private <R> R call(Supplier<R> exchange) throws IOException {
    String known = outage.get();
    if (known != null) {
      throw new IOException(known);
    }
    try {
      return exchange.get();
    } catch (JedisException failure) {
      // The cause is left behind, since its text may hold the password.
      String why = address + ": " + address.withoutPassword(reason(failure));
      if (failure instanceof JedisConnectionException && outage.compareAndSet(null, why)) {
        var prober = new Thread(this::probe, "shelf-prober");
        prober.setDaemon(true);
        prober.start();
      }
      throw new IOException(why);
    }
  }

  private <R> R send(Function<Jedis, R> command) {
    try (var redis = new Jedis(pool.getResource())) {
      return command.apply(redis);
    }
  }

  private void probe() {
    while (!pool.isClosed()) {
      pool.clear();
      try {
        send(Jedis::ping);
        outage.set(null);
        return;
      } catch (JedisException stillDown) {
        LockSupport.parkNanos(BETWEEN_PROBES.toNanos());
      }
    }
  }

  private static String reason(JedisException failure) {
    Throwable root = rootOf(failure);
    return requireNonNullElse(root.getMessage(), root.getClass().getSimpleName());
  }

  /** Jedis gives the failure to connect to each of a host's addresses as a suppressed one. */
  private static Throwable rootOf(Throwable failure) {
    if (failure.getCause() != null) {
      return rootOf(failure.getCause());
    }
    return failure instanceof JedisConnectionException && failure.getSuppressed().length > 0
        ? rootOf(failure.getSuppressed()[0])
        : failure;
  }

  @Override
  public void close() {
    pool.close();
  }
}
