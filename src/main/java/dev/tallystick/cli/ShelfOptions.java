package dev.tallystick.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tallystick.refusal.Refusal;
import dev.tallystick.shelf.FolderStore;
import dev.tallystick.shelf.RedisAddress;
import dev.tallystick.shelf.RedisStore;
import dev.tallystick.shelf.Store;
import dev.tallystick.signing.KeyRing;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which shelf a command uses. */
final class ShelfOptions {
  // The variable is no default value, since picocli would print it and expand a $ in its password.
  @Option(
      names = "--shelf",
      paramLabel = "SHELF",
      description =
          "What the arena remembers in (TALLYSTICK_SHELF): folder, none, or for replicas redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]; rediss:// uses TLS.")
  private String shelf = requireNonNullElse(System.getenv("TALLYSTICK_SHELF"), "folder");

  @Option(
      names = "--shelf-ca",
      paramLabel = "FILE",
      defaultValue = "${env:TALLYSTICK_SHELF_CA}",
      description = "A PEM certificate of the private authority behind a rediss:// shelf.")
  private @Nullable Path authorities;

  /** Empty for a folder, or no shelf. */
  Optional<RedisAddress> shared() {
    if (Set.of("folder", "none").contains(shelf)) {
      return Optional.empty();
    }
    if (!shelf.contains("://")) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_shelf", "Set --shelf to folder, none or an address such as redis://HOST:6379.");
    }
    return Optional.of(RedisAddress.read(shelf, authorities));
  }

  /** A replica never makes a ring: no other replica could read what it signed. */
  KeyRing ring(KeyOptions keys, PrintWriter err) {
    if (shared().isEmpty()) {
      return keys.loadOrCreate(err);
    }
    if (!keys.exist()) {
      throw Refusal.Kind.NOT_FOUND.because(
          "no_key_ring",
          "Replicas must share one key ring, and there is none at %s. Make one with `keys new --print`, and give every replica its text in %s."
              .formatted(keys.file().path(), KeyOptions.VARIABLE));
    }
    return keys.load();
  }

  /** Opens the store to write to it. Null is no shelf. */
  @Nullable Store open(KeyRing ring, Path data, PrintWriter err) throws IOException {
    Optional<RedisAddress> address = shared();
    if (address.isEmpty()) {
      return shelf.equals("none") ? null : FolderStore.open(data);
    }
    return join(address.get(), ring, err);
  }

  /** Opens a shared shelf that is fit to be written to with this ring. */
  static RedisStore join(RedisAddress address, KeyRing ring, PrintWriter err) throws IOException {
    RedisStore store = RedisStore.open(address);
    try {
      store.checkSettings().forEach(err::println);
      store.admit(ring);
      return store;
    } catch (IOException | Refusal unfit) {
      store.close();
      throw unfit;
    }
  }

  /** Refuses where a lasting record would be lost with a key. A server may be running. */
  void requireNothingUnder(int keyNumber, KeyRing ring, Path data) throws IOException {
    RedisAddress address = shared().orElse(null);
    int records = 0;
    if (address != null) {
      try (RedisStore store = RedisStore.open(address)) {
        records = store.lastingRecordsUnder(keyNumber, ring);
      }
    } else if (shelf.equals("folder")) {
      records = FolderStore.lastingRecordsUnder(keyNumber, ring, data);
    }
    if (records > 0) {
      throw Refusal.Kind.CONFLICT.because(
          "key_in_use",
          "Key %s still signs %s of the records in %s, which would be lost. Run `serve` on that shelf with this ring: it signs them again soon after it starts, and every 15 minutes. Then retire the key."
              .formatted(keyNumber, records, address == null ? data : address));
    }
  }
}
