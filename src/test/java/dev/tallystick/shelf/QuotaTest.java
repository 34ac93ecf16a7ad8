package dev.tallystick.shelf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.refusal.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QuotaTest extends OnAShelf {
  private static final Instant ONE = NOON.plus(Duration.ofHours(1));
  private static final Instant TWO = NOON.plus(Duration.ofHours(2));

  private Quota quota(String name) {
    return new Quota(shelf, name, 3, "games for each client");
  }

  @Test
  void roomComesBackAtTheInstantThatThingsLapse() {
    Quota games = quota("games");
    games.take("ann", 1, ONE);
    games.take("ann", 2, TWO);

    Refusal full = refused(429, "quota_reached", () -> games.take("ann", 1, TWO));
    assertThat(full).hasMessageContaining("3 games for each client");
    assertThat(full.details()).containsEntry("retryAfter", 3600L);
    clock.advance(Duration.ofHours(1).minusNanos(1));
    refused(429, "quota_reached", () -> games.take("ann", 1, TWO));
    clock.advance(Duration.ofNanos(1));
    games.take("ann", 1, TWO);
    refused(429, "quota_reached", () -> games.take("ann", 1, TWO));
  }

  @Test
  void retryAfterWaitsUntilThereIsRoomForAllThatWasAsked() {
    Quota games = quota("games");
    games.take("ann", 1, ONE);
    games.take("ann", 2, TWO);

    assertThat(refused(429, "quota_reached", () -> games.take("ann", 2, TWO)).details())
        .containsEntry("retryAfter", 7200L);
  }

  @Test
  void holdersAndCapsAreCountedApartAndNoHolderIsWrittenDown() throws IOException {
    quota("games").take("192.0.2.1", 3, ONE);
    quota("games").take("192.0.2.2", 3, ONE);
    quota("rooms").take("192.0.2.1", 3, ONE);

    try (Stream<Path> listed = Files.list(data.resolve("sessions/quotas"))) {
      assertThat(listed.toList())
          .hasSize(3)
          .allSatisfy(file -> assertThat(file + Files.readString(file)).doesNotContain("192.0.2"));
    }
  }

  @Test
  void racersGetNoMoreThanTheCap() throws Exception {
    Quota games = quota("games");

    List<Boolean> taken =
        Race.of(
            16,
            racer -> {
              try {
                games.take("ann", 1, ONE);
                return true;
              } catch (Refusal full) {
                return false;
              }
            });

    assertThat(Collections.frequency(taken, true)).isEqualTo(3);
  }

  @Test
  void aRotationResetsNoCount() {
    clock.set("2026-03-14T23:30:00Z");
    Instant until = clock.instant().plus(Duration.ofHours(2));
    quota("games").take("ann", 3, until);

    useRing(ring.rotate(LocalDate.of(2026, 3, 15), LocalDate.of(2026, 3, 14)));
    clock.advance(Duration.ofHours(1));

    refused(429, "quota_reached", () -> quota("games").take("ann", 1, until));
  }
}
