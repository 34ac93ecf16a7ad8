package dev.tallystick.shelf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.refusal.Refusal;
import dev.tallystick.signing.KeyRing;
import dev.tallystick.testing.TestClock;
import java.nio.file.Path;
import java.time.Instant;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A shelf in a folder, with a clock that the test moves. */
abstract class OnAShelf {
  static final Instant NOON = Instant.parse("2026-03-14T12:00:00Z");

  record Note(int number, Instant until) {
    static Note lasting(int number) {
      return new Note(number, Instant.EPOCH);
    }
  }

  final TestClock clock = new TestClock(NOON.toString());
  final KeyRing ring = KeyRing.generate();
  @TempDir Path data;
  @AutoClose Store store;
  Shelf shelf;
  Drawer<Note> notes;

  @BeforeEach
  void openShelf() {
    store = FolderStore.open(data);
    useRing(ring);
  }

  void useRing(KeyRing keys) {
    shelf = new Shelf(store, keys, clock);
    notes = drawer(Place.lasting("notes"), 100);
  }

  Drawer<Note> drawer(Place place, int most) {
    return shelf.drawer(place, Note.class, most, Note::until);
  }

  Path file(String key) {
    return data.resolve("shelf/notes").resolve(key);
  }

  static Refusal refused(int status, String code, ThrowingCallable call) {
    Refusal refusal = org.assertj.core.api.Assertions.catchThrowableOfType(Refusal.class, call);
    assertThat(refusal).isNotNull();
    assertThat(refusal.code()).isEqualTo(code);
    assertThat(refusal.kind().status()).isEqualTo(status);
    return refusal;
  }
}
