package dev.tallystick.signing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tallystick.refusal.Refusal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeyRingTest {
  private static final LocalDate TODAY = LocalDate.parse("2026-12-25");
  private final KeyRing ring = KeyRing.generate().rotate(TODAY.plusDays(1), TODAY);

  @Test
  void aNewKeyIsPublishedAtOnceAndSignsFromMidnight() {
    Instant midnight = Instant.parse("2026-12-26T00:00:00Z");
    assertThat(ring.at(midnight.minusNanos(1)).number()).isEqualTo(1);
    assertThat(ring.at(midnight).number()).isEqualTo(2);
    assertThat(ring.publicKeys().jwks().keys()).hasSize(2).doesNotHaveDuplicates();
  }

  @Test
  void aRotationFollowsTodayAndEveryKey() {
    assertThatThrownBy(() -> KeyRing.generate().rotate(TODAY, TODAY))
        .hasMessageContaining("after 2026-12-25");
    assertThatThrownBy(() -> ring.rotate(TODAY.plusDays(1), TODAY))
        .hasMessageContaining("after 2026-12-26");
  }

  @Test
  void onlyTheOldestKeyRetiresAndOnlyOnceReplaced() {
    assertThatThrownBy(() -> ring.retire(1, TODAY)).hasMessageContaining("in force");
    assertThatThrownBy(() -> ring.retire(2, TODAY.plusDays(1)))
        .hasMessageContaining("oldest first");
    assertThat(ring.retire(1, TODAY.plusDays(1)).on(TODAY)).isEmpty();
  }

  @Test
  void aSavedRingHasTheSameKeys() {
    KeyRing read = KeyRing.read(("\uFEFF" + ring.write() + "\r\n").getBytes(UTF_8));
    assertThat(read.publicKeys().jwks()).isEqualTo(ring.publicKeys().jwks());
  }

  @Test
  void aDamagedRingIsRefusedWithoutShowingASecret() {
    String text = ring.write();
    String secret = ring.keys().get(0).secretText();
    for (String damaged :
        List.of(
            "",
            "null",
            "{\"v\":1,\"keys\":[null]}",
            text.substring(0, text.length() - 3),
            text.replace(secret, secret + "A"),
            text.replace("\"number\":2", "\"number\":1"),
            text.replace("2026-12-26", "soon"),
            Json.text(ring.publicKeys().jwks()))) {
      assertThatThrownBy(() -> KeyRing.read(damaged.getBytes(UTF_8)))
          .isInstanceOf(Refusal.class)
          .hasMessageNotContaining(secret);
    }
  }
}
