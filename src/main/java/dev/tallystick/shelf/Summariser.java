package dev.tallystick.shelf;

import java.io.IOException;

/**
 * Says what an index in memory keeps of each record, and how a snapshot stores that. A summary
 * holds ids and figures, and leaves users' texts on the shelf. Raise {@code Snapshot.FORM} whenever
 * any summary changes its meaning or its packed form.
 */
public interface Summariser<T, S> {
  /** A record for which this throws counts as damaged. */
  S summarise(String key, T record);

  void pack(S summary, Packer out) throws IOException;

  S unpack(String key, Unpacker in) throws IOException;

  /** For an index that needs only to know that a record is there. */
  static <T> Summariser<T, Boolean> presence() {
    return new Summariser<>() {
      @Override
      public Boolean summarise(String key, T record) {
        return true;
      }

      @Override
      public void pack(Boolean summary, Packer out) {}

      @Override
      public Boolean unpack(String key, Unpacker in) {
        return true;
      }
    };
  }
}
