package dev.tallystick.shelf;

import dev.tallystick.refusal.Refusal;
import dev.tallystick.signing.Json;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The shelf's records of one type, each as JSON under a key. A key is lower-case letters, digits
 * and hyphens, so a caller's own text is hashed first. Whatever meets a damaged record is refused.
 *
 * <p>In an arena with no shelf, a drawer refuses every use, unless it is {@link #optional}.
 */
public final class Drawer<T> {
  private static final int LONGEST_KEY = 160;
  private static final Store.Changes NOTHING = Store.Changes.unknown("");

  /** A record as it was read, or its absence, which a later {@link #swap} can be made against. */
  public static final class Held<T> {
    private final String key;
    private final @Nullable String line;
    private final @Nullable T value;

    private Held(String key, @Nullable String line, @Nullable T value) {
      this.key = key;
      this.line = line;
      this.value = value;
    }

    public Optional<T> value() {
      return Optional.ofNullable(value);
    }
  }

  private final Shelf shelf;
  private final Place place;
  private final Class<T> type;
  private final int most;
  private final boolean encrypted;
  private final Function<T, Instant> expiry;

  /** Null in an optional drawer. */
  private final @Nullable String carriedWay;

  Drawer(
      Shelf shelf,
      Place place,
      Class<T> type,
      int most,
      Function<T, Instant> expiry,
      boolean encrypted,
      @Nullable String carriedWay) {
    this.carriedWay = carriedWay;
    this.encrypted = encrypted;
    this.shelf = shelf;
    this.place = place;
    this.type = type;
    this.most = most;
    this.expiry = expiry;
  }

  /** This drawer with each record written as a JWE, for what is private. */
  public Drawer<T> encrypted() {
    return new Drawer<>(shelf, place, type, most, expiry, true, carriedWay);
  }

  /** This drawer with a sentence for its refusal, on how to do the same without a shelf. */
  public Drawer<T> needingShelf(String carriedWay) {
    return new Drawer<>(shelf, place, type, most, expiry, encrypted, carriedWay);
  }

  /** The same records, but without a shelf this drawer is always empty and drops every write. */
  public Drawer<T> optional() {
    return new Drawer<>(shelf, place, type, most, expiry, encrypted, null);
  }

  /** False for an optional drawer without a shelf. Any other drawer refuses in that case. */
  private boolean isShelved() {
    if (carriedWay != null) {
      shelf.require(carriedWay);
    }
    return shelf.exists();
  }

  private <R> R use(Shelf.Use<R> use, R withoutShelf) {
    return isShelved() ? shelf.use(use) : withoutShelf;
  }

  private void run(Shelf.Task task) {
    if (isShelved()) {
      shelf.run(task);
    }
  }

  static boolean isKey(String key) {
    for (int at = 0; at < key.length(); at++) {
      char next = key.charAt(at);
      if (!((next >= 'a' && next <= 'z')
          || (next >= '0' && next <= '9')
          || (next == '-' && at > 0))) {
        return false;
      }
    }
    return !key.isEmpty() && key.length() <= LONGEST_KEY;
  }

  /** Text that is no key has no record. */
  public Optional<T> get(String key) {
    return hold(key).value();
  }

  /** Refuses unless a fitting record is there. Without a shelf nobody can tell, so it is empty. */
  public Optional<T> expect(String key, Predicate<T> fits, Supplier<Refusal> missing) {
    return isShelved() ? Optional.of(get(key).filter(fits).orElseThrow(missing)) : Optional.empty();
  }

  /** For an index or a search, which one damaged record must not stop. It is still reported. */
  public Optional<T> getUnlessDamaged(String key) {
    try {
      return get(key);
    } catch (Refusal refusal) {
      if (refusal.code().equals("damaged_record")) {
        return Optional.empty();
      }
      throw refusal;
    }
  }

  public Held<T> hold(String key) {
    Optional<String> line =
        use(
            store -> Optional.ofNullable(isKey(key) ? store.get(place, key) : null),
            Optional.empty());
    if (line.isEmpty()) {
      return new Held<>(key, null, null);
    }
    SignedLine record = shelf.read(place, key, line.get()).orElseThrow(Drawer::damaged);
    return new Held<>(
        key,
        line.get(),
        record.hasExpired(shelf.now())
            ? null
            : shelf.bind(place, key, record, type).orElseThrow(Drawer::damaged));
  }

  private static Refusal damaged() {
    return Refusal.Kind.UNAVAILABLE.because(
        "damaged_record", "A record that this needs is damaged. Tell the arena's operator.");
  }

  void reportUnreadable(String key, RuntimeException fault) {
    shelf.reportUnreadable(place, key, fault);
  }

  /** Writes the value unless the record has changed since it was held. Null removes it. */
  public boolean swap(Held<T> held, @Nullable T value) {
    if (!isKey(held.key)) {
      throw new IllegalArgumentException("Not a key of the shelf");
    }
    if (value == null) {
      return write(held, null);
    }
    String line = shelf.sign(place, held.key, expirySeconds(value), Json.text(value), encrypted);
    return held.line == null ? add(held, line) : write(held, line);
  }

  private boolean add(Held<T> absent, String line) {
    boolean added = use(store -> store.add(place, absent.key, line, most), true);
    if (!added) {
      requireRoom();
    }
    return added;
  }

  /** Refuses where no new record would fit. */
  public void requireRoom() {
    if (isShelved() && count() >= most) {
      throw Refusal.Kind.UNAVAILABLE.because(
          "shelf_full",
          "The arena holds its limit of %d %s. Try again later, or tell its operator."
              .formatted(most, place.name()));
    }
  }

  private boolean write(Held<T> held, @Nullable String line) {
    return use(store -> store.swap(place, held.key, held.line, line), true);
  }

  /** Rounded up, so that a record is never gone before its time. */
  long expirySeconds(T value) {
    Instant at = expiry.apply(value);
    return at.getEpochSecond() + (at.getNano() == 0 ? 0 : 1);
  }

  /** False where the key already has a record, which is left as it is. */
  public boolean create(String key, T value) {
    while (true) {
      Held<T> held = hold(key);
      if (held.value != null) {
        return false;
      }
      if (swap(held, value)) {
        return true;
      }
    }
  }

  /**
   * Changes a record as one step, and gives what it became. The change may run more than once, and
   * may refuse. A value equal to the old one is not written.
   */
  public T update(String key, Function<Optional<T>, T> change) {
    while (true) {
      Held<T> held = hold(key);
      T value = change.apply(held.value());
      if (value.equals(held.value) || swap(held, value)) {
        return value;
      }
    }
  }

  /** Updates a record that must be there. Without a shelf there is nothing to update. */
  public void amend(String key, Supplier<Refusal> missing, UnaryOperator<T> change) {
    if (isShelved()) {
      update(key, held -> change.apply(held.orElseThrow(missing)));
    }
  }

  /** Removes whatever is under the key, a damaged record too. */
  public void remove(String key) {
    boolean removed = !isKey(key);
    while (!removed) {
      removed = use(store -> store.swap(place, key, store.get(place, key), null), true);
    }
  }

  /**
   * Erases what a record held before its latest change, for a change that removed something
   * private.
   */
  public void dropHistory(String key) {
    run(store -> store.dropHistory(place, key));
  }

  /** In no order. It costs time in proportion to the whole drawer. */
  public List<String> keys(String prefix) {
    return use(store -> store.keys(place, prefix), List.of());
  }

  /**
   * All that a function finds in the sound records, given each key and its record. It reads the
   * whole drawer, and holds one record at a time.
   */
  public <R> List<R> search(BiFunction<String, T, Stream<R>> finder) {
    // A store may give a key twice.
    var found = new LinkedHashMap<String, List<R>>();
    Consumer<String> look =
        key ->
            getUnlessDamaged(key)
                .map(record -> finder.apply(key, record).toList())
                .filter(finds -> !finds.isEmpty())
                .ifPresent(finds -> found.put(key, finds));
    run(store -> store.eachKey(place, "", look));
    return found.values().stream().flatMap(List::stream).toList();
  }

  void eachStamp(ObjLongConsumer<String> stamped) {
    run(store -> store.eachStamp(place, stamped));
  }

  /** A snapshot of these records, which is as private as they are. */
  <S> Snapshot<T, S> snapshot(Summariser<T, S> summariser) {
    Drawer<Snapshot.Part> parts =
        shelf.drawer(Snapshot.PLACE, Snapshot.Part.class, Integer.MAX_VALUE).optional();
    return new Snapshot<>(this, summariser, encrypted ? parts.encrypted() : parts, place.name());
  }

  Shelf shelf() {
    return shelf;
  }

  /** Expired records count until they are swept. */
  public int count() {
    return use(store -> store.count(place), 0);
  }

  public Store.Changes changedSince(@Nullable String cursor) {
    return use(store -> store.changedSince(place, cursor), NOTHING);
  }
}
