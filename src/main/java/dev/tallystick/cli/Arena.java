package dev.tallystick.cli;

import dev.tallystick.http.Server;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.shelf.Shelf;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One running arena: its services behind a server, and the sweeping of its shelf. */
public final class Arena implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Arena.class);
  private static final Duration FIRST_SWEEP = Duration.ofSeconds(3);
  private static final Duration BETWEEN_SWEEPS = Duration.ofMinutes(15);

  private final Shelf shelf;
  private final Server server;
  private final Thread sweeper = new Thread(this::keepSweeping, "sweeper");

  public Arena(Server.Address address, Services services) {
    shelf = services.shelf();
    if (shelf.exists()) {
      // Loads the published results before the first request, and ends deletions that were cut
      // short.
      services.results().removeOrphans();
    }
    server = new Server(address, services.limits(), Adapters.of(services));
    if (shelf.exists()) {
      sweeper.setDaemon(true);
      sweeper.start();
    }
  }

  private void keepSweeping() {
    try {
      Thread.sleep(FIRST_SWEEP.toMillis());
      while (true) {
        try {
          shelf.sweep();
        } catch (Refusal unavailable) {
          LOG.warn("A sweep of the shelf was cut short. The next one tries again.");
        }
        Thread.sleep(BETWEEN_SWEEPS.toMillis());
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  public Server server() {
    return server;
  }

  @Override
  public void close() {
    server.close();
    sweeper.interrupt();
    try {
      sweeper.join();
      shelf.close();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
