package dev.tallystick.signing;

import dev.tallystick.refusal.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The arena's secrets, oldest first. Replicas that share a ring are one arena. Immutable. */
public final class KeyRing {
  public static final int MOST_KEYS = 1000;
  private static final int HIGHEST_NUMBER = 0xffff;
  private static final int VERSION = 1;

  private record SavedKey(int number, @Nullable LocalDate from, @Nullable String secret) {}

  private record Saved(int v, @Nullable List<@Nullable SavedKey> keys) {}

  private final List<Key> keys;

  private KeyRing(List<Key> keys) {
    if (keys.size() > MOST_KEYS) {
      throw bad("it may hold " + MOST_KEYS + " keys; retire some");
    }
    this.keys = List.copyOf(keys);
  }

  /** A ring with one new key, in force for every day. */
  public static KeyRing generate() {
    return new KeyRing(List.of(new Key(1, LocalDate.EPOCH, Entropy.bytes(Key.SECRET_BYTES))));
  }

  /** Reads the text of {@code keys.json}. A refusal never quotes it. */
  public static KeyRing read(byte[] json) {
    Saved saved;
    try {
      saved = Json.mapper().readValue(json, Saved.class);
    } catch (IOException e) {
      throw bad("it is not the JSON that `keys new` writes");
    }
    if (saved == null || saved.v() != VERSION || saved.keys() == null || saved.keys().isEmpty()) {
      throw bad("it needs \"v\": 1 and at least one secret key; a JWKS holds only public keys");
    }
    var keys = new ArrayList<Key>();
    for (SavedKey entry : saved.keys()) {
      Key key = read(entry);
      Key before = keys.isEmpty() ? null : keys.get(keys.size() - 1);
      if (before != null
          && (key.number() <= before.number() || !key.from().isAfter(before.from()))) {
        throw bad("its keys must rise in number and in date");
      }
      keys.add(key);
    }
    return new KeyRing(keys);
  }

  private static Key read(@Nullable SavedKey key) {
    if (key == null
        || key.from() == null
        || key.secret() == null
        || key.number() < 1
        || key.number() > HIGHEST_NUMBER) {
      throw bad("each key needs a number from 1 to 65535, a from date and a secret");
    }
    byte[] secret =
        Base64Url.decode(key.secret())
            .filter(bytes -> bytes.length == Key.SECRET_BYTES)
            .orElseThrow(() -> bad("a secret is 43 characters of base64url"));
    return new Key(key.number(), key.from(), secret);
  }

  private static Refusal bad(String why) {
    return Refusal.Kind.BAD_INPUT.because(
        "bad_key_ring", "The key ring cannot be used: " + why + ".");
  }

  /** The text of {@code keys.json}, on one line so that it fits an environment variable. */
  public String write() {
    return Json.text(
        new Saved(
            VERSION,
            keys.stream()
                .map(key -> new SavedKey(key.number(), key.from(), key.secretText()))
                .toList()));
  }

  /** Adds a key that takes over at the start of a day still to come. */
  public KeyRing rotate(LocalDate from, LocalDate today) {
    Key last = newest();
    LocalDate taken = last.from().isAfter(today) ? last.from() : today;
    if (!from.isAfter(taken)) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_rotation",
          "Choose a day after " + taken + ": a new key must follow today and every earlier key.");
    }
    var more = new ArrayList<>(keys);
    more.add(new Key(last.number() + 1, from, Entropy.bytes(Key.SECRET_BYTES)));
    return new KeyRing(more);
  }

  /** Drops the oldest key, once a later one is in force. What it signed is no longer accepted. */
  public KeyRing retire(int number, LocalDate today) {
    Key oldest = keys.get(0);
    if (number != oldest.number()) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_retirement",
          "Retire keys oldest first: the oldest in this ring is key " + oldest.number() + ".");
    }
    if (keys.size() == 1 || keys.get(1).from().isAfter(today)) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_retirement",
          "Key " + number + " is in force. Rotate, and retire it once the new key has taken over.");
    }
    return new KeyRing(keys.subList(1, keys.size()));
  }

  public List<Key> keys() {
    return keys;
  }

  public Key newest() {
    return keys.get(keys.size() - 1);
  }

  /**
   * The key that a token names. One that the next rotation would add is no sign of forgery: this
   * replica may have missed it.
   */
  public Optional<Key> namedByToken(int number) {
    if (number == newest().number() + 1) {
      throw stale();
    }
    return numbered(number);
  }

  /** For what needs a key that only other replicas have. */
  public static Refusal stale() {
    return Refusal.Kind.UNAVAILABLE
        .because(
            "stale_key_ring",
            "This needs a newer key than this server has. Send the same request again, and if this goes on, ask the arena's operator to restart every server with the newest key ring.")
        .retryAfter(Duration.ofSeconds(5));
  }

  public Optional<Key> numbered(int number) {
    return keys.stream().filter(key -> key.number() == number).findFirst();
  }

  /** The key in force on a day. Empty where that key has been retired. */
  public Optional<Key> on(LocalDate day) {
    return keys.stream().filter(key -> !key.from().isAfter(day)).reduce((earlier, later) -> later);
  }

  /** The key that signs at this instant. */
  public Key at(Instant now) {
    return on(LocalDate.ofInstant(now, ZoneOffset.UTC)).orElse(keys.get(0));
  }

  /** The public halves, those of keys not yet in force included. */
  public PublicKeys publicKeys() {
    return PublicKeys.of(keys.stream().map(Key::kid).toList());
  }
}
