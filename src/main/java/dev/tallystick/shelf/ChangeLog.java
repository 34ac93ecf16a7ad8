package dev.tallystick.shelf;

import dev.tallystick.signing.Entropy;
import java.util.LinkedHashSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The latest keys changed in one place of a folder, for the indexes that follow it. */
final class ChangeLog {
  static final int REMEMBERED = 16_384;

  private final String[] keys = new String[REMEMBERED];
  private final String epoch = Entropy.id() + "/";
  private long written;

  synchronized void add(String key) {
    keys[(int) (written++ % REMEMBERED)] = key;
  }

  synchronized String cursor() {
    return epoch + written;
  }

  /** Empty where the cursor is another process's, or older than the log. */
  synchronized Optional<Store.Changes> since(@Nullable String cursor) {
    if (cursor == null || !cursor.startsWith(epoch)) {
      return Optional.empty();
    }
    long seen = Long.parseLong(cursor.substring(epoch.length()));
    if (written - seen > REMEMBERED) {
      return Optional.empty();
    }
    var changed = new LinkedHashSet<String>();
    for (long at = seen; at < written; at++) {
      changed.add(keys[(int) (at % REMEMBERED)]);
    }
    return Optional.of(new Store.Changes(changed, false, cursor()));
  }
}
