package dev.tallystick.shelf;

import dev.tallystick.refusal.Refusal;
import dev.tallystick.signing.KeyRing;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * One pass over the whole shelf. It removes expired records, and signs again those of an earlier
 * key so that the key can be retired. A damaged record is reported and left as it is.
 */
final class Sweep {
  private final Shelf shelf;
  private final KeyRing ring;
  private @Nullable Refusal passedOver;

  Sweep(Shelf shelf, KeyRing ring) {
    this.shelf = shelf;
    this.ring = ring;
  }

  /**
   * A record that cannot be read or written is passed over, and its refusal is thrown last. On a
   * full disk, it is the rest of the sweep that makes room.
   */
  void run() {
    for (Place place : shelf.use(Store::places)) {
      shelf.run(store -> store.eachKey(place, "", key -> visit(place, key)));
      if (Thread.currentThread().isInterrupted()) {
        return;
      }
    }
    if (passedOver != null) {
      throw passedOver;
    }
  }

  private void visit(Place place, String key) {
    if (Thread.currentThread().isInterrupted()) {
      return;
    }
    try {
      shelf.run(store -> tidy(store, place, key));
    } catch (Refusal unavailable) {
      passedOver = unavailable;
    }
  }

  /** A swap that loses to another writer needs no second try, since that record is new. */
  private void tidy(Store store, Place place, String key) throws IOException {
    String line = store.get(place, key);
    if (line == null) {
      // This removes a file that holds only a torn write.
      store.swap(place, key, null, null);
      return;
    }
    SignedLine record = shelf.read(place, key, line).orElse(null);
    if (record == null) {
      return;
    }
    if (record.hasExpired(shelf.now())) {
      store.swap(place, key, line, null);
    } else if (record.keyNumber() < ring.at(shelf.now()).number()) {
      String json = shelf.parse(place, key, record, text -> text).orElse(null);
      if (json != null) {
        store.swap(
            place, key, line, shelf.sign(place, key, record.expiry(), json, Jwe.is(record.json())));
      }
    }
  }
}
