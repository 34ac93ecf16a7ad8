package dev.tallystick.shelf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.signing.Json;
import dev.tallystick.signing.Key;
import dev.tallystick.signing.KeyRing;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.bouncycastle.crypto.macs.SipHash;
import org.bouncycastle.crypto.params.KeyParameter;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An arena's memory, or its lack of one. Features keep their records in {@link Drawer}s of it. */
public final class Shelf implements Closeable {
  private static final Logger LOG = LoggerFactory.getLogger(Shelf.class);
  private static final Duration BETWEEN_REPORTS = Duration.ofMinutes(1);
  private static final Duration LAST_WRITES = Duration.ofSeconds(5);
  private static final int MOST_REPORTS = 1000;
  private static final String CARRY_INSTEAD = "Carry tokens and receipts instead.";

  /** The most that something may hold, and a way to ask how much it holds now. */
  public record Cap(String name, long most, LongSupplier used) {}

  interface Use<R> {
    R of(Store store) throws IOException;
  }

  interface Task {
    void on(Store store) throws IOException;
  }

  private final @Nullable Store store;
  private final List<Follower<?>> followers = new CopyOnWriteArrayList<>();
  private final KeyParameter fingerprints;
  private final LongAdder failures = new LongAdder();
  private final Map<String, Cap> caps = new ConcurrentHashMap<>();
  private final KeyRing ring;
  private final InstantSource clock;
  private final RingNotice notice;
  private final Cache<String, Boolean> reported =
      Caffeine.newBuilder().maximumSize(MOST_REPORTS).expireAfterWrite(BETWEEN_REPORTS).build();

  /** One thread, which lives only while there is work. Work that comes after closing is dropped. */
  private final ExecutorService background =
      new ThreadPoolExecutor(
          0,
          1,
          1,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          work -> new Thread(work, "shelf-writer"),
          new ThreadPoolExecutor.DiscardPolicy());

  /** With no store there is no shelf, and each {@link Drawer} either refuses or holds nothing. */
  public Shelf(@Nullable Store store, KeyRing ring, InstantSource clock) {
    this.store = store;
    this.ring = ring;
    this.clock = clock;
    this.notice = new RingNotice(this, ring);
    this.fingerprints = new KeyParameter(ring.keys().get(0).derive("fingerprint"), 0, 16);
  }

  /** For showing or signing the fact. To store something, use a {@link Drawer} without asking. */
  public boolean exists() {
    return store != null;
  }

  /** Whether other replicas may write to it. */
  public boolean isShared() {
    return store != null && store.isShared();
  }

  /**
   * Refuses where the arena has no shelf.
   *
   * @param carriedWay a sentence on how to do the same without one
   */
  public void require(String carriedWay) {
    if (store == null) {
      throw needsShelf(carriedWay);
    }
  }

  /** Tells the other replicas of this one's keys. It holds for a day. */
  public void announceKeys() {
    try {
      notice.post();
    } catch (Refusal unposted) {
      // The shelf is absent or at fault, or this ring is the stale one. Either fault has been
      // logged.
    }
  }

  /**
   * Refuses where this replica has missed the key of a day, and so would derive other secrets for
   * it than the rest. With no shelf it cannot tell.
   */
  public void requireKeyOf(LocalDate day) {
    if (exists() && notice.missesKeyOf(day)) {
      throw staleRing();
    }
  }

  public void requireTodaysKey() {
    requireKeyOf(LocalDate.ofInstant(now(), ZoneOffset.UTC));
  }

  private Refusal staleRing() {
    report("Another replica has a newer key ring. Restart this one with it.");
    return KeyRing.stale();
  }

  private static Refusal needsShelf(String carriedWay) {
    return Refusal.Kind.NEEDS_SHELF.because(
        "needs_shelf", "This arena keeps nothing between requests. " + carriedWay);
  }

  /**
   * Records of one type that stay until they are removed.
   *
   * @param most how many the drawer may hold
   */
  public <T> Drawer<T> drawer(Place place, Class<T> type, int most) {
    return drawer(place, type, most, value -> Instant.EPOCH);
  }

  /** Records that are gone from the instant that {@code expiry} gives; the epoch means never. */
  public <T> Drawer<T> drawer(Place place, Class<T> type, int most, Function<T, Instant> expiry) {
    var drawer = new Drawer<>(this, place, type, most, expiry, false, CARRY_INSTEAD);
    if (most < Integer.MAX_VALUE && exists()) {
      caps.put(place.name(), new Cap(place.name(), most, drawer::count));
    }
    return drawer;
  }

  public List<Cap> caps() {
    return List.copyOf(caps.values());
  }

  /** Removes expired records, and signs again those of an earlier key. See {@link Sweep}. */
  public void sweep() {
    new Sweep(this, ring).run();
  }

  void followedBy(Follower<?> follower) {
    followers.add(follower);
  }

  /** Brings every index in memory up to date, so that no request has to wait for one to load. */
  public void loadIndexes() {
    followers.forEach(Follower::catchUp);
  }

  /** Brings the snapshots up to date, so that the next start has few records to read. */
  public void saveSnapshots() {
    followers.forEach(Follower::saveSnapshot);
  }

  /**
   * False where another replica has taken this turn. One with another key in force has turns of its
   * own, since it has other records to sign again.
   */
  public boolean takeTurnToSweep(Duration turn) {
    return countTogether("sweep|" + ring.at(now()).number(), turn)
        .map(count -> count.events() == 1)
        .orElse(true);
  }

  /** Empty, and reported, where the line is damaged. One under a newer ring is refused. */
  Optional<SignedLine> read(Place place, String key, String line) {
    Optional<SignedLine> record = SignedLine.read(ring, place, key, line);
    if (record.isEmpty()) {
      if (notice.missesKeyOf(line)) {
        throw staleRing();
      }
      report(
          "The record %s is damaged, or its key is not in the ring. %s"
              .formatted(place.hint(key), fateOfDamage(place)));
    }
    return record;
  }

  /** Empty, and reported as damaged, where a signed record is not of this type. */
  <T> Optional<T> bind(Place place, String key, SignedLine record, Class<T> type) {
    return parse(place, key, record, json -> Json.read(json.getBytes(UTF_8), type));
  }

  <T> Optional<T> parse(Place place, String key, SignedLine record, Function<String, T> parser) {
    try {
      // The JSON `null` binds to null, whatever the type.
      return Optional.of(parser.apply(json(record)));
    } catch (RuntimeException fault) {
      reportUnreadable(place, key, fault);
      return Optional.empty();
    }
  }

  /** The fault's message is left out, since it may quote a private record. */
  void reportUnreadable(Place place, String key, RuntimeException fault) {
    report(
        "The record %s is damaged: it is signed, but this version cannot read it (%s). %s"
            .formatted(
                place.hint(key),
                requireNonNullElse(fault.getCause(), fault).getClass().getSimpleName(),
                fateOfDamage(place)));
  }

  private static String fateOfDamage(Place place) {
    return place.equals(Snapshot.PLACE) ? "It is a snapshot, and will be rebuilt." : "It is kept.";
  }

  /** One key both encrypts and signs, so a record that is signed again needs no earlier key. */
  String sign(Place place, String key, long expiry, String json, boolean encrypted) {
    Key signer = ring.at(now());
    return SignedLine.write(signer, place, key, expiry, encrypted ? Jwe.seal(signer, json) : json);
  }

  /** The JSON of a sound record, decrypted where it is a JWE. */
  String json(SignedLine record) {
    return Jwe.is(record.json())
        ? Jwe.open(ring.numbered(record.keyNumber()).orElseThrow(), record.json())
        : record.json();
  }

  /** A key for private text. The oldest key makes it, so that a rotation does not reset a count. */
  public String disguise(String text) {
    return ring.keys().get(0).macHex("disguise", text);
  }

  /**
   * A number that stands for a text in an index. It is a keyed hash, so no client can find two
   * texts with the same number.
   */
  public long fingerprint(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    var hash = new SipHash();
    hash.init(fingerprints);
    hash.update(bytes, 0, bytes.length);
    return hash.doFinal();
  }

  /**
   * Counts an event with those of the other replicas, under a keyed hash of its name. Empty where
   * the shelf is not shared, or cannot be used just now.
   */
  public Optional<Store.Count> countTogether(String name, Duration window) {
    try {
      return exists()
          ? use(open -> open.countTogether(() -> disguise(name), window))
          : Optional.empty();
    } catch (Refusal unavailable) {
      return Optional.empty();
    }
  }

  Instant now() {
    return clock.instant();
  }

  <R> R use(Use<R> use) {
    if (store == null) {
      throw needsShelf(CARRY_INSTEAD);
    }
    try {
      return use.of(store);
    } catch (IOException | UncheckedIOException failure) {
      failures.increment();
      report(
          "The shelf cannot be used: "
              + failure.getClass().getSimpleName()
              + " "
              + (failure instanceof FileSystemException file
                  ? requireNonNullElse(file.getReason(), "in the data folder")
                  : failure.getMessage()));
      throw Refusal.Kind.UNAVAILABLE
          .because(
              "shelf_unavailable",
              "The arena cannot use its shelf just now. Send the same request again later.")
          .retryAfter(Duration.ofSeconds(5));
    }
  }

  void run(Task task) {
    use(
        open -> {
          task.on(open);
          return true;
        });
  }

  /** Runs a write that no reply need wait for. Closing the shelf waits for it. */
  public void inBackground(Runnable write) {
    background.execute(write);
  }

  /** How many uses the store could not answer. */
  public long failures() {
    return failures.sum();
  }

  private void report(String trouble) {
    if (reported.asMap().putIfAbsent(trouble, true) == null) {
      LOG.error(trouble);
    }
  }

  @Override
  public void close() throws IOException {
    background.shutdown();
    try {
      if (!background.awaitTermination(LAST_WRITES.toSeconds(), TimeUnit.SECONDS)) {
        LOG.warn("The shelf was closed before its last background writes were done.");
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
    if (store != null) {
      store.close();
    }
  }
}
