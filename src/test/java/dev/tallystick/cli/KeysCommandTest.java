package dev.tallystick.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.signing.Json;
import dev.tallystick.signing.Key;
import dev.tallystick.signing.KeyRing;
import dev.tallystick.testing.Ran;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeysCommandTest {
  @TempDir Path data;

  private Ran keys(String... args) {
    var line = new ArrayList<>(List.of("keys"));
    line.addAll(List.of(args));
    line.add("--data=" + data);
    return Ran.tallystick(line.toArray(String[]::new));
  }

  private Path file() {
    return data.resolve("keys.json");
  }

  private KeyRing saved() throws IOException {
    return KeyRing.read(Files.readAllBytes(file()));
  }

  @Test
  void newMakesOnePrivateFileAndNeverOverwritesIt() throws IOException {
    assertThat(keys("new").err()).contains("Replicas must share it");
    String first = Files.readString(file());

    Ran again = keys("new");

    assertThat(again.exit()).isEqualTo(2);
    assertThat(again.err()).contains("keys rotate");
    assertThat(file()).hasContent(first);
    assertThat(data.toFile().list()).containsExactly("keys.json");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file())))
        .isEqualTo("rw-------");
  }

  @Test
  void newPrintsARingOnOneLineAndWritesNothing() {
    Ran printed = keys("new", "--print");

    assertThat(printed.out()).hasLineCount(1);
    assertThat(KeyRing.read(printed.out().getBytes(UTF_8)).keys()).hasSize(1);
    assertThat(data).isEmptyDirectory();
  }

  @Test
  void ofManyWhoMakeARingAtOnceExactlyOneSucceeds() {
    List<Integer> exits =
        IntStream.range(0, 8).parallel().mapToObj(i -> keys("new").exit()).toList();

    assertThat(exits).containsOnlyOnce(0);
  }

  @Test
  void rotateTakesEffectAtTheNextMidnightAndKeepsTheOldKey() throws IOException {
    keys("new");
    String oldKid = saved().keys().get(0).kid();
    LocalDate before = LocalDate.now(ZoneOffset.UTC);

    Ran rotated = keys("rotate");

    Key added = saved().keys().get(1);
    assertThat(added.from())
        .isBetween(before.plusDays(1), LocalDate.now(ZoneOffset.UTC).plusDays(1));
    assertThat(rotated.err()).contains(added.from() + "T00:00:00Z", "Restart every server");
    assertThat(Json.parse(keys("public").out().getBytes(UTF_8)).findValuesAsText("kid"))
        .containsExactly(oldKid, added.kid());
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file())))
        .isEqualTo("rw-------");
  }

  @Test
  void rotateTakesAStatedDayThatIsStillToCome() throws IOException {
    keys("new");

    assertThat(keys("rotate", "--from", "2020-01-01").err()).contains("Choose a day after");
    assertThat(keys("rotate", "--from", "1/2/2999").err()).contains("YYYY-MM-DD");
    assertThat(keys("rotate", "--from", "2999-02-01").exit()).isZero();
    assertThat(saved().keys())
        .extracting(Key::from)
        .containsExactly(LocalDate.EPOCH, LocalDate.of(2999, 2, 1));
  }

  @Test
  void retireDropsAnOldKeyButNotTheOneInForce() throws IOException {
    KeyRing ring = KeyRing.generate().rotate(LocalDate.of(2020, 1, 2), LocalDate.of(2020, 1, 1));
    Files.writeString(file(), ring.write());

    assertThat(keys("retire", "1").err()).contains("There is no shelf in");
    assertThat(keys("retire", "1", "--shelf", "none").err()).contains(ring.keys().get(0).kid());
    assertThat(keys("retire", "2").err()).contains("is in force");
    assertThat(saved().keys()).extracting(Key::number).containsExactly(2);
  }

  @Test
  void publicShowsNoSecretAndReadsARingSavedByAWindowsEditor() throws IOException {
    KeyRing ring = KeyRing.generate();
    Files.writeString(file(), "\uFEFF" + ring.write() + "\r\n");
    String secret = Json.parse(ring.write().getBytes(UTF_8)).at("/keys/0/secret").asText();

    assertThat(keys("public").out()).contains(ring.keys().get(0).kid()).doesNotContain(secret);
  }

  @Test
  void aMissingOrDamagedRingIsNamed() throws IOException {
    assertThat(keys("public").err()).contains("There is no key ring at " + file());

    Files.writeString(file(), "{\"v\": 1, \"keys\": [{\"secret\": hush");

    assertThat(keys("rotate").err())
        .contains("cannot be used", file().toString())
        .doesNotContain("hush");
  }
}
