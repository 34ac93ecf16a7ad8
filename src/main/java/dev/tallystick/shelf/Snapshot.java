package dev.tallystick.shelf;

import com.carrotsearch.hppc.ObjectLongHashMap;
import dev.tallystick.refusal.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The summaries of a drawer's records, saved on the shelf so that a start need not read the
 * records. A saved summary is used only while its record still has the {@linkplain Store#eachStamp
 * stamp} that it had then. So a snapshot that is old, damaged or missing costs time, and never
 * changes a result.
 */
final class Snapshot<T, S> {
  static final Place PLACE = Place.session("snapshots");

  private static final String FORM = "1";
  private static final int PARTS = 64;

  /** A drawer with fewer records is read quickly enough without a snapshot. */
  static final int FEWEST_RECORDS = 1000;

  /**
   * The summaries of the keys that hash to one part.
   *
   * @param form the fingerprint of {@link #FORM}, which also changes when other fingerprints do
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Part(long form, List<String> shared, byte[] summaries) {}

  /** The expiry is in seconds since 1970, or 0 for never. */
  private record Stamped<S>(String key, long stamp, long expiry, S summary) {}

  private final Drawer<T> drawer;
  private final Summariser<T, S> summariser;
  private final Drawer<Part> parts;
  private final String prefix;
  private final long form;

  Snapshot(Drawer<T> drawer, Summariser<T, S> summariser, Drawer<Part> parts, String place) {
    this.drawer = drawer;
    this.summariser = summariser;
    this.parts = parts;
    this.prefix = place + "--";
    this.form = drawer.shelf().fingerprint(FORM);
  }

  /** Reads one record itself. Null where it is absent, expired or damaged. */
  @Nullable S summaryOf(String key) {
    Stamped<S> read = read(key, Store.UNSETTLED);
    return read == null ? null : read.summary();
  }

  private @Nullable Stamped<S> read(String key, long stamp) {
    T record = drawer.getUnlessDamaged(key).orElse(null);
    try {
      return record == null
          ? null
          : new Stamped<>(
              key, stamp, drawer.expirySeconds(record), summariser.summarise(key, record));
    } catch (RuntimeException fault) {
      // A record can bind and still lack what the index needs of it.
      drawer.reportUnreadable(key, fault);
      return null;
    }
  }

  /**
   * Gives every key with what {@link #summaryOf} would, from several threads, and saves again the
   * parts that were out of date.
   */
  void refresh(BiConsumer<String, @Nullable S> use) {
    List<ObjectLongHashMap<String>> stamps =
        Stream.generate(ObjectLongHashMap<String>::new).limit(PARTS).toList();
    drawer.eachStamp(
        (key, stamp) -> stamps.get(Math.floorMod(key.hashCode(), PARTS)).put(key, stamp));
    int records = stamps.stream().mapToInt(ObjectLongHashMap::size).sum();
    if (records < FEWEST_RECORDS) {
      stamps.forEach(part -> readEach(part, use));
      discard();
      return;
    }
    var parsed = new ConcurrentHashMap<String, Object>();
    Readers.share(
        IntStream.range(0, PARTS).boxed().toList(),
        records,
        part -> refresh(prefix + part, stamps.get(part), parsed, use));
  }

  private void refresh(
      String name,
      ObjectLongHashMap<String> unread,
      Map<String, Object> parsed,
      BiConsumer<String, @Nullable S> use) {
    Instant now = drawer.shelf().now();
    List<Stamped<S>> saved = unpack(name, parsed);
    var current = new ArrayList<Stamped<S>>();
    for (Stamped<S> each : saved) {
      if (unread.getOrDefault(each.key(), Store.UNSETTLED) == each.stamp()
          && !SignedLine.hasExpired(each.expiry(), now)) {
        unread.remove(each.key());
        current.add(each);
        use.accept(each.key(), each.summary());
      }
    }
    boolean lostSome = current.size() < saved.size();
    if (current.addAll(readEach(unread, use)) || lostSome) {
      ifPossible(
          () -> {
            parts.remove(name);
            parts.create(name, pack(current));
          });
    }
  }

  /** Brings the parts up to date. A drawer that is too small to have any is not read. */
  void save() {
    if (drawer.count() < FEWEST_RECORDS) {
      discard();
    } else {
      refresh((key, summary) -> {});
    }
  }

  private void discard() {
    ifPossible(() -> parts.keys(prefix).forEach(parts::remove));
  }

  /** Reads the records themselves, and gives those summaries that can be saved. */
  private List<Stamped<S>> readEach(
      ObjectLongHashMap<String> stamps, BiConsumer<String, @Nullable S> use) {
    var settled = new ArrayList<Stamped<S>>();
    for (var stamped : stamps) {
      Stamped<S> read = read(stamped.key, stamped.value);
      use.accept(stamped.key, read == null ? null : read.summary());
      if (read != null && read.stamp() != Store.UNSETTLED) {
        settled.add(read);
      }
    }
    return settled;
  }

  private static void ifPossible(Runnable write) {
    try {
      write.run();
    } catch (Refusal unsaved) {
      // The shelf has logged its fault, and an index can do without its snapshot.
    }
  }

  private Part pack(List<Stamped<S>> summaries) {
    var out = new Packer();
    try {
      out.writeInt(summaries.size());
      for (Stamped<S> each : summaries) {
        out.writeUTF(each.key());
        out.writeLong(each.stamp());
        out.writeLong(each.expiry());
        summariser.pack(each.summary(), out);
      }
    } catch (IOException tooLong) {
      throw new UncheckedIOException(tooLong);
    }
    return out.toPart(form);
  }

  /** Empty where the part is missing, of another version, or cannot be read. */
  private List<Stamped<S>> unpack(String name, Map<String, Object> parsed) {
    try {
      Part part = parts.get(name).filter(found -> found.form() == form).orElse(null);
      if (part == null) {
        return List.of();
      }
      var in = new Unpacker(part, parsed);
      var saved = new ArrayList<Stamped<S>>();
      for (int left = in.readInt(); left > 0; left--) {
        String key = in.readUTF();
        saved.add(new Stamped<>(key, in.readLong(), in.readLong(), summariser.unpack(key, in)));
      }
      return saved;
    } catch (IOException | RuntimeException unreadable) {
      return List.of();
    }
  }
}
