package dev.tallystick.shelf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tallystick.refusal.Refusal;
import dev.tallystick.testing.Logged;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrawerTest extends OnAShelf {
  @Test
  void racingUpdatesAreAllCounted() throws Exception {
    Race.of(
        16, racer -> notes.update("a", held -> Note.lasting(held.map(Note::number).orElse(0) + 1)));

    assertThat(notes.get("a")).contains(Note.lasting(16));
  }

  @Test
  void ofRacingCreatorsExactlyOneWins() throws Exception {
    List<Boolean> won = Race.of(16, racer -> notes.create("a", Note.lasting(racer)));

    assertThat(won).containsOnlyOnce(true);
    assertThat(notes.get("a")).contains(Note.lasting(won.indexOf(true)));
  }

  @Test
  void aRecordIsGoneAtTheInstantOfItsExpiryAndItsKeyIsFree() {
    notes.create("a", new Note(1, NOON.plusSeconds(60)));

    clock.advance(Duration.ofSeconds(60).minusNanos(1));
    assertThat(notes.get("a")).isPresent();
    clock.advance(Duration.ofNanos(1));
    assertThat(notes.get("a")).isEmpty();
    assertThat(notes.create("a", Note.lasting(2))).isTrue();
  }

  @Test
  void anExpiryWithinASecondIsNotBroughtForward() {
    notes.create("a", new Note(1, NOON.plusMillis(500)));

    assertThat(notes.get("a")).isPresent();
    clock.advance(Duration.ofSeconds(1));
    assertThat(notes.get("a")).isEmpty();
  }

  @Test
  void aFullDrawerRefusesOnlyNewRecordsAndEvictsNone() {
    Drawer<Note> small = drawer(Place.session("small"), 2);
    small.create("a", Note.lasting(1));
    small.create("b", Note.lasting(2));

    assertThat(refused(503, "shelf_full", () -> small.create("c", Note.lasting(3))))
        .hasMessageContaining("limit of 2 small");
    small.update("a", held -> Note.lasting(4));
    assertThat(small.get("a")).contains(Note.lasting(4));
    small.remove("b");
    assertThat(small.create("c", Note.lasting(3))).isTrue();
  }

  @Test
  void racingCreatorsDoNotPassTheCap() throws Exception {
    Drawer<Note> small = drawer(Place.lasting("small"), 3);

    List<String> outcomes =
        Race.of(
            16,
            racer -> {
              try {
                return "created " + small.create("key-" + racer, Note.lasting(racer));
              } catch (Refusal full) {
                return full.code();
              }
            });

    assertThat(outcomes).containsOnly("created true", "shelf_full");
    assertThat(small.count()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "..", "../notes/a", "A", "a\0"})
  void textThatIsNoKeyReachesNoFile(String text) {
    notes.create("a", Note.lasting(1));

    notes.remove(text);

    assertThat(notes.get(text)).isEmpty();
    assertThatThrownBy(() -> notes.create(text, Note.lasting(2)))
        .isInstanceOf(IllegalArgumentException.class);
    assertThat(notes.get("a")).contains(Note.lasting(1));
  }

  @Test
  void anyChangedByteOrLostEndIsDamage() throws IOException {
    notes.create("a", Note.lasting(1));
    byte[] whole = Files.readAllBytes(file("a"));

    for (int at = 0; at < whole.length - 1; at++) {
      byte[] changed = whole.clone();
      changed[at] ^= 1;
      for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, at))) {
        Files.write(file("a"), damaged);
        refused(503, "damaged_record", () -> notes.get("a"));
      }
    }
  }

  @Test
  void aMovedRecordIsKeptAndFailsClosedUntilItIsRemoved() throws IOException {
    notes.create("a", Note.lasting(1));
    Files.copy(file("a"), file("b"));
    Files.copy(file("a"), Files.createDirectory(data.resolve("shelf/others")).resolve("a"));

    refused(503, "damaged_record", () -> drawer(Place.lasting("others"), 9).get("a"));
    refused(503, "damaged_record", () -> notes.create("b", Note.lasting(2)));
    refused(503, "damaged_record", () -> notes.update("b", held -> Note.lasting(2)));
    assertThat(file("b")).hasSameBinaryContentAs(file("a"));
    notes.remove("b");
    assertThat(notes.get("b")).isEmpty();
  }

  @Test
  void aDamagedLastLineDoesNotRewindASession() throws IOException {
    Drawer<Note> games = drawer(Place.session("games"), 9);
    games.create("a", Note.lasting(1));
    games.update("a", held -> Note.lasting(2));
    Path log = data.resolve("sessions/games/a");
    Files.writeString(log, Files.readString(log).replace("\"number\":2", "\"number\":3"));

    refused(503, "damaged_record", () -> games.get("a"));
  }

  @Test
  void damageIsLoggedOnceAndWithoutTheWholeKey() throws IOException {
    String key = "0123456789abcdef0123456789abcdef";
    notes.create(key, Note.lasting(1));
    Files.writeString(file(key), "spoiled\n");

    String log =
        Logged.during(
            () -> {
              shelf.sweep();
              refused(503, "damaged_record", () -> notes.get(key));
            });

    assertThat(log).containsOnlyOnce("notes/0123456789ab* is damaged").doesNotContain(key);
  }

  @Test
  void withNoStoreADrawerIsRefused() {
    shelf = new Shelf(null, ring, clock);

    refused(501, "needs_shelf", () -> drawer(Place.lasting("notes"), 9).get("a"));
  }
}
