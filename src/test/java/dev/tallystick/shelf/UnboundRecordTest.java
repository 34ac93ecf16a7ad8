package dev.tallystick.shelf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.tallystick.testing.TestArena;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Records whose MAC holds, and whose JSON is not what their drawer keeps. */
class UnboundRecordTest extends OnAShelf {
  private static final Place NOTES = Place.lasting("notes");

  private static void plant(Shelf into, Place place, String key, String json) {
    into.use(open -> open.swap(place, key, null, into.sign(place, key, 0, json, false)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"number\":\"many\"}", "[]", "null", "{", "eyJub3QiOiJhIEpXRSJ9"})
  void itIsDamagedAndIsKept(String json) {
    plant(shelf, NOTES, "odd", json);

    refused(503, "damaged_record", () -> notes.get("odd"));
    refused(503, "damaged_record", () -> notes.create("odd", Note.lasting(1)));
    assertThat(notes.getUnlessDamaged("odd")).isEmpty();
    shelf.sweep();
    assertThat(file("odd")).content().contains(json);
  }

  @Test
  void aSweepGoesPastOneThatCannotBeDecrypted() throws IOException {
    plant(shelf, NOTES, "odd", "eyJub3QiOiJhIEpXRSJ9");
    notes.create("sound", Note.lasting(1));
    useRing(ring.rotate(LocalDate.parse("2026-03-15"), LocalDate.parse("2026-03-14")));
    clock.advance(Duration.ofDays(2));

    shelf.sweep();

    assertThat(store.get(NOTES, "sound")).startsWith("1 2 ");
    assertThat(store.get(NOTES, "odd")).startsWith("1 1 ");
  }

  @Test
  void anIndexLeavesOutOneThatLacksAField() {
    plant(shelf, NOTES, "odd", "{}");
    notes.create("sound", Note.lasting(1));
    assertThat(new NoteIndex(notes).load()).containsOnlyKeys("sound");
  }

  @Test
  void aRingNoticeThatDoesNotBindStopsNoDaily() {
    plant(shelf, Place.session("key-rings"), "newest", "{\"keys\":7}");

    assertThatNoException().isThrownBy(shelf::requireTodaysKey);
  }

  @ParameterizedTest
  @ValueSource(strings = {"results", "tombstones", "league-agents", "league-runs"})
  void leaderboardsStillAnswer(String place) {
    try (var arena = new TestArena()) {
      plant(arena.shelf(), Place.lasting(place), "odd", "{\"entry\":{\"rules\":\"one\"}}");
      plant(arena.shelf(), Place.lasting(place), "odder", "[]");

      assertThat(arena.client().get("/api/agents/leaderboard?game=signal-hunter").status())
          .isEqualTo(200);
      assertThat(arena.client().get("/api/league").status()).isEqualTo(200);
    }
  }
}
