package dev.tallystick.shelf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.signing.Json;
import dev.tallystick.signing.Key;
import dev.tallystick.testing.Fuzzer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;

/**
 * Signed lines and their files: what is written reads back, nothing edited is accepted, and a write
 * mends a torn file.
 */
public final class ShelfFuzzer implements Fuzzer {
  private static final Key KEY = RING.keys().get(0);
  private static final Place PLACE = Place.session("notes");
  private static final String NAME = "first";
  private static final Shelf SHELF = new Shelf(null, RING, InstantSource.fixed(Instant.EPOCH));
  private static final List<String> LINES =
      List.of(
          SignedLine.write(KEY, PLACE, NAME, 0, "{\"note\":\"é and a space\"}"),
          SignedLine.write(KEY, PLACE, NAME, 1_800_000_000, "[]"));

  private enum Form {
    LINE,
    WRITTEN,
    SESSION_FILE,
    LASTING_FILE
  }

  private static final List<Form> FORMS = List.of(Form.values());

  @Override
  public List<byte[]> seeds() {
    String log = String.join("\n", LINES) + "\n";
    return FORMS.stream()
        .flatMap(
            form ->
                Stream.of(LINES.get(0), log, log + "1 1 0 {\"torn")
                    .map(text -> Fuzzer.input(FORMS.indexOf(form), 0, text.getBytes(UTF_8))))
        .toList();
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(input);
    Form form = Fuzzer.pick(in, FORMS);
    int choice = Fuzzer.below(in, 256);
    switch (form) {
      case LINE -> isSoundOnlyAsWritten(Fuzzer.text(in));
      case WRITTEN ->
          readsBack(Json.text(Fuzzer.text(in)), (long) choice << (choice % 48), choice % 2 == 1);
      case SESSION_FILE -> file(Fuzzer.rest(in), Place.Keep.SESSION);
      case LASTING_FILE -> file(Fuzzer.rest(in), Place.Keep.LASTING);
    }
  }

  private static void isSoundOnlyAsWritten(String line) {
    assertThat(SignedLine.read(RING, PLACE, NAME, line).isPresent())
        .as(line)
        .isEqualTo(LINES.contains(line));
  }

  private static void readsBack(String json, long expiry, boolean encrypted) {
    String line = SHELF.sign(PLACE, NAME, expiry, json, encrypted);
    SignedLine record = SignedLine.read(RING, PLACE, NAME, line).orElseThrow();
    assertThat(line).doesNotContain("\n");
    assertThat(record.expiry()).isEqualTo(expiry);
    assertThat(SHELF.json(record)).isEqualTo(json);
    assertThat(SignedLine.read(RING, PLACE, "second", line)).isEmpty();
    assertThat(SignedLine.read(RING, Place.session("others"), NAME, line)).isEmpty();
  }

  private static void file(byte[] bytes, Place.Keep keep) throws IOException {
    Path scratch = Path.of(System.getProperty("java.io.tmpdir"));
    Path path = Files.write(scratch.resolve("record"), bytes);
    RecordFile file = RecordFile.read(path);
    String line = file.line(keep);
    if (line != null) {
      isSoundOnlyAsWritten(line);
    }
    if (keep == Place.Keep.LASTING) {
      assertThat(line).as("a damaged record is not taken for an absent one").isNotNull();
      return;
    }
    String[] pieces = new String(bytes, UTF_8).split("\n", -1);
    assertThat(line).isEqualTo(pieces.length == 1 ? null : pieces[pieces.length - 2]);
    file.write(LINES.get(1), keep, scratch);
    assertThat(RecordFile.read(path).line(keep)).isEqualTo(LINES.get(1));
  }
}
