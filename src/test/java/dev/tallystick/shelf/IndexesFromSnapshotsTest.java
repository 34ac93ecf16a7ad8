package dev.tallystick.shelf;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.signing.KeyRing;
import dev.tallystick.testing.TestArena;
import dev.tallystick.testing.TestClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every index of an arena gives the same pages from its snapshot as from its records. */
class IndexesFromSnapshotsTest {
  private static final Path SAMPLES = Path.of("src/test/resources/released/1/data");

  private static final List<Place> FOLLOWED =
      Stream.concat(
              Stream.of(
                      "results",
                      "tombstones",
                      "league-agents",
                      "league-runs",
                      "declared-games",
                      "posts",
                      "slots")
                  .map(Place::lasting),
              Stream.of("api-activity", "browser-activity", "active-sessions").map(Place::session))
          .toList();

  private static final List<String> PAGES =
      List.of(
          "/api/players/b5b31988a75a8fac0bd2d546834882ae",
          "/api/league",
          "/api/league?agent=158b2fb7-55af-c5a2-c533-7219813806bc",
          "/api/arena/games",
          "/api/guestbook",
          "/api/locker/index",
          "/api/leaderboard?game=birb-flight",
          "/api/insights",
          "/api/agents/stats");

  private final TestClock clock = new TestClock("2026-12-25T12:00:00Z");

  @TempDir Path data;

  @Test
  void thePagesAreTheSame() throws IOException {
    try (Stream<Path> files = Files.walk(SAMPLES)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, data.resolve(SAMPLES.relativize(file)));
      }
    }
    KeyRing ring = KeyRing.read(Files.readAllBytes(data.resolve("keys.json")));
    List<JsonNode> fromRecords = pages(ring);
    padWithExpiredRecords(ring);
    OnAShelf.settle(data);
    pages(ring);

    assertThat(FOLLOWED)
        .allSatisfy(
            place ->
                assertThat(data.resolve("sessions/snapshots"))
                    .isDirectoryContaining("glob:**/" + place.name() + "--*"));
    assertThat(pages(ring)).isEqualTo(fromRecords);
  }

  private void padWithExpiredRecords(KeyRing ring) throws IOException {
    for (Place place : FOLLOWED) {
      for (int number = 0; number < Snapshot.FEWEST_RECORDS; number++) {
        String key = "padding-" + number;
        Files.writeString(
            FolderStore.area(data, place.keep()).resolve(place.name()).resolve(key),
            SignedLine.write(ring.at(clock.instant()), place, key, 1, "{}") + "\n");
      }
    }
  }

  private List<JsonNode> pages(KeyRing ring) {
    try (var arena =
        new TestArena(
            ring, clock, "--data", data.toString(), "--public-url", "https://arena.example")) {
      arena.shelf().loadIndexes();
      return PAGES.stream().map(path -> arena.client().get(path).ok()).toList();
    }
  }
}
