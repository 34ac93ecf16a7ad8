package dev.tallystick.shelf;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tallystick.signing.Base64Url;
import dev.tallystick.signing.Key;
import dev.tallystick.signing.KeyRing;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A record as a store holds it: {@code 1 <key number> <expiry> <JSON> <MAC>}. The expiry is in
 * seconds since 1970, or 0 for never. The MAC also covers the place and the record's key, so a line
 * that is copied to another key is damaged there.
 */
record SignedLine(int keyNumber, long expiry, String json) {
  private static final String LABEL = "shelf";
  private static final Pattern HEAD = Pattern.compile("1 (\\d{1,5}) (\\d{1,18}) ");

  static String write(Key key, Place place, String name, long expiry, String json) {
    String text = "1 " + key.number() + " " + expiry + " " + json;
    return text + " " + Base64Url.encode(key.mac(LABEL, covered(place, name, text)));
  }

  /** Empty where the line is not one that this ring wrote under this key. */
  static Optional<SignedLine> read(KeyRing ring, Place place, String name, String line) {
    Matcher head = HEAD.matcher(line);
    int lastSpace = line.lastIndexOf(' ');
    if (!head.lookingAt() || lastSpace < head.end()) {
      return Optional.empty();
    }
    byte[] covered = covered(place, name, line.substring(0, lastSpace));
    return ring.numbered(Integer.parseInt(head.group(1)))
        .filter(
            key ->
                Base64Url.decode(line.substring(lastSpace + 1))
                    .filter(mac -> key.macHolds(LABEL, covered, mac))
                    .isPresent())
        .map(
            key ->
                new SignedLine(
                    key.number(),
                    Long.parseLong(head.group(2)),
                    line.substring(head.end(), lastSpace)));
  }

  /** Whether there is a line, sound and signed by that key. */
  static boolean isUnder(
      int keyNumber, KeyRing ring, Place place, String name, @Nullable String line) {
    return line != null
        && read(ring, place, name, line)
            .filter(record -> record.keyNumber() == keyNumber)
            .isPresent();
  }

  /** The key's number as the line has it, unchecked, or 0. */
  static int claimedKey(String line) {
    Matcher head = HEAD.matcher(line);
    return head.lookingAt() ? Integer.parseInt(head.group(1)) : 0;
  }

  private static byte[] covered(Place place, String name, String text) {
    return (place.name() + "/" + name + " " + text).getBytes(UTF_8);
  }

  boolean hasExpired(Instant now) {
    return hasExpired(expiry, now);
  }

  static boolean hasExpired(long expiry, Instant now) {
    return expiry != 0 && now.getEpochSecond() >= expiry;
  }
}
