package dev.tallystick.cli;

import dev.tallystick.refusal.Refusal;
import dev.tallystick.signing.Json;
import dev.tallystick.signing.Key;
import dev.tallystick.signing.KeyRing;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/**
 * Looks after the key ring. Stdout carries only a ring or a key set, so that it can be captured.
 */
@Command(name = "keys", description = "Make, rotate, retire or show the arena's keys.")
final class KeysCommand {
  @Spec private CommandSpec spec;

  @Command(name = "new", description = "Make a key ring. An existing one is never overwritten.")
  void create(
      @Mixin KeyOptions keys,
      @Option(
              names = "--print",
              description = "Print the ring, for TALLYSTICK_KEYS, and write no file.")
          boolean print)
      throws IOException {
    KeyRing ring = KeyRing.generate();
    if (print) {
      print(ring.write());
    } else if (keys.isInEnvironment()) {
      throw Refusal.Kind.CONFLICT.because(
          "key_ring_exists",
          "TALLYSTICK_KEYS is set, so a new file would not be used. Unset it, or add --print.");
    } else if (keys.file().create(ring)) {
      tell(keys.madeNotice());
    } else {
      throw Refusal.Kind.CONFLICT.because(
          "key_ring_exists",
          keys.file().path() + " exists and was left as it is. Use `keys rotate` to add a key.");
    }
  }

  @Command(description = "Add a key that takes over at a UTC midnight. Older keys keep verifying.")
  void rotate(
      @Mixin KeyOptions keys,
      @Option(
              names = "--from",
              paramLabel = "YYYY-MM-DD",
              description = "The UTC day at whose start the key takes over (default: tomorrow).")
          @Nullable String from)
      throws IOException {
    LocalDate today = LocalDate.now(ZoneOffset.UTC);
    LocalDate day = from == null ? today.plusDays(1) : day(from);
    KeyRing ring = keys.load().rotate(day, today);
    save(keys, ring);
    Key added = ring.on(day).orElseThrow();
    tell(
        "Key %s (%s) takes over at %sT00:00:00Z. Restart every server with the new ring before then."
            .formatted(added.number(), added.kid(), day));
  }

  @Command(description = "Drop the oldest key. The arena stops accepting what it signed.")
  void retire(
      @Mixin KeyOptions keys,
      @Mixin ShelfOptions shelf,
      @Parameters(paramLabel = "NUMBER", description = "The oldest key's number; the first is 1.")
          int number)
      throws IOException {
    KeyRing before = keys.load();
    KeyRing after = before.retire(number, LocalDate.now(ZoneOffset.UTC));
    shelf.requireNothingUnder(number, before, keys.data());
    save(keys, after);
    tell(
        "Key %s is retired. Restart every server with the new ring. Its receipts still verify offline with --key=%s"
            .formatted(number, before.numbered(number).orElseThrow().kid()));
  }

  @Command(name = "public", description = "Print the public keys as a JSON Web Key Set.")
  void showPublic(@Mixin KeyOptions keys) {
    print(Json.pretty(keys.load().publicKeys().jwks()));
  }

  private void save(KeyOptions keys, KeyRing ring) throws IOException {
    if (keys.isInEnvironment()) {
      print(ring.write());
      tell("No file was changed. Set TALLYSTICK_KEYS to the ring that was printed.");
    } else {
      keys.file().replace(ring);
    }
  }

  private static LocalDate day(String typed) {
    try {
      return LocalDate.parse(typed.strip());
    } catch (DateTimeParseException notADay) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_rotation", Refusal.quote(typed) + " is not a day. Write --from as YYYY-MM-DD.");
    }
  }

  private void print(String output) {
    spec.commandLine().getOut().println(output);
  }

  private void tell(String notice) {
    spec.commandLine().getErr().println(notice);
  }
}
