package dev.tallystick.shelf;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.signing.KeyRing;
import dev.tallystick.testing.Ran;
import dev.tallystick.testing.TestArena;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SweepTest extends OnAShelf {
  private static final LocalDate TODAY = LocalDate.of(2026, 3, 14);
  private static final LocalDate TOMORROW = TODAY.plusDays(1);

  @Test
  void expiredAndTornRecordsGoAndLiveOrDamagedOnesStay() throws IOException {
    Drawer<Note> games = drawer(Place.session("games"), 9);
    games.create("expired", new Note(1, NOON.plusSeconds(60)));
    games.create("live", new Note(2, NOON.plusSeconds(61)));
    Files.writeString(data.resolve("sessions/games/torn"), "1 1 17");
    notes.create("lasting", Note.lasting(3));
    Files.writeString(file("damaged"), "1 1 5 {} spoiled\n");
    clock.advance(Duration.ofSeconds(60));

    shelf.sweep();

    assertThat(games.keys("")).containsExactly("live");
    assertThat(notes.keys("")).containsExactlyInAnyOrder("lasting", "damaged");
    assertThat(file("damaged")).hasContent("1 1 5 {} spoiled");
  }

  @Test
  void aRecordThatCannotBeReadDoesNotHoldUpTheRest() throws IOException {
    Files.createDirectories(file("unreadable"));
    Drawer<Note> games = drawer(Place.session("games"), 9);
    games.create("expired", new Note(1, NOON));

    refused(503, "shelf_unavailable", shelf::sweep);

    assertThat(games.count()).isZero();
  }

  @Test
  void afterARotationRecordsAreSignedAgainAndOutliveTheOldKey() {
    var dated = new Note(2, NOON.plus(Duration.ofDays(2)));
    notes.create("lasting", Note.lasting(1));
    notes.create("dated", dated);
    KeyRing rotated = ring.rotate(TOMORROW, TODAY);
    useRing(rotated);
    shelf.sweep();
    clock.advance(Duration.ofDays(1));
    useRing(rotated.retire(1, TOMORROW));
    refused(503, "damaged_record", () -> notes.get("lasting"));

    useRing(rotated);
    shelf.sweep();
    useRing(rotated.retire(1, TOMORROW));

    assertThat(notes.get("lasting")).contains(Note.lasting(1));
    assertThat(notes.get("dated")).contains(dated);
    clock.advance(Duration.ofDays(1));
    assertThat(notes.get("dated")).isEmpty();
  }

  @Test
  void aKeyIsNotRetiredUntilASweepHasMovedItsLastingRecords() throws IOException {
    clock.set("2020-01-01T12:00:00Z");
    KeyRing rotated = ring.rotate(LocalDate.of(2020, 1, 2), LocalDate.of(2020, 1, 1));
    Path keys = Files.writeString(data.resolve("keys.json"), rotated.write());
    useRing(rotated);
    notes.create("a", Note.lasting(1));
    Files.copy(file("a"), file("damaged"));

    Ran early = Ran.tallystick("keys", "retire", "1", "--data=" + data);

    assertThat(early.exit()).isEqualTo(2);
    assertThat(early.err()).contains("Key 1 still signs 1 of the records", "Run `serve`");
    assertThat(keys).hasContent(rotated.write());

    clock.advance(Duration.ofDays(1));
    shelf.sweep();

    assertThat(Ran.tallystick("keys", "retire", "1", "--data=" + data).exit()).isZero();
    useRing(KeyRing.read(Files.readAllBytes(keys)));
    assertThat(notes.get("a")).contains(Note.lasting(1));
  }

  @Test
  void anArenaKeepsASessionADayPastItsExpiryAndThenSweepsIt() {
    try (var arena = new TestArena()) {
      JsonNode game =
          arena.client().post("/api/games/birb-flight/start", Map.of("store", true)).ok();
      Instant dayAfter = Instant.parse(game.get("expiresAt").asText()).plus(Duration.ofDays(1));
      Path sessions = arena.data().resolve("sessions/sessions");

      arena.clock().set(dayAfter.minusMillis(1).toString());
      arena.shelf().sweep();
      assertThat(sessions).isNotEmptyDirectory();

      arena.clock().set(dayAfter.toString());
      arena.shelf().sweep();
      assertThat(sessions).isEmptyDirectory();
    }
  }
}
