package dev.tallystick.shelf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.disk.Disk;
import dev.tallystick.signing.Json;
import dev.tallystick.testing.Logged;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SnapshotTest extends OnAShelf {
  private static final Place NOTES = Place.lasting("notes");
  private static final int RECORDS = Snapshot.FEWEST_RECORDS + 10;

  private final Map<String, Long> expected = new HashMap<>();

  @BeforeEach
  void fillAndStartOnce() throws IOException {
    Files.createDirectories(file(""));
    for (int number = 0; number < RECORDS; number++) {
      write("note-" + number, Note.lasting(number));
    }
    write("brief", new Note(0, NOON.plusSeconds(60)));
    settle(data);
    assertThat(start().reads()).isEqualTo(RECORDS + 1);
  }

  /** Writes the file behind the store's back, as a restore or an older release would. */
  private void write(String key, Note note) throws IOException {
    Files.writeString(
        file(key),
        shelf.sign(NOTES, key, note.until().getEpochSecond(), Json.text(note), false) + "\n");
    expected.put(key, note.number() + note.until().getEpochSecond());
  }

  private NoteIndex start() throws IOException {
    store.close();
    openShelf();
    var index = new NoteIndex(notes);
    assertThat(index.load()).isEqualTo(expected);
    return index;
  }

  private List<Path> parts() throws IOException {
    try (Stream<Path> files = Files.list(data.resolve("sessions/snapshots"))) {
      return files.toList();
    }
  }

  @Test
  void aRestartReadsOnlyWhatHasChanged() throws IOException {
    assertThat(start().reads()).isZero();

    write("note-1", Note.lasting(2));
    write("added", Note.lasting(7));
    Files.delete(file("note-3"));
    Files.writeString(file("note-4"), "damaged");
    clock.advance(Duration.ofMinutes(1));
    expected.keySet().removeAll(Set.of("note-3", "note-4", "brief"));

    assertThat(start().reads()).isEqualTo(2);
  }

  @Test
  void aSecondWriteInOneTickOfTheFileClockIsNotMissed() throws IOException {
    FileTime tick = FileTime.from(Instant.now().plus(Duration.ofHours(1)));
    for (int number : List.of(2, 3)) {
      write("note-1", Note.lasting(number));
      Files.setLastModifiedTime(file("note-1"), tick);

      assertThat(start().reads()).isOne();
    }
  }

  @Test
  void upkeepSavesWhatWasWrittenSinceTheStart() throws IOException {
    write("added", Note.lasting(7));
    settle(data);

    shelf.saveSnapshots();

    assertThat(start().reads()).isZero();
  }

  @Test
  void partsThatAreEditedSwappedOrDeletedAreRebuilt() throws IOException {
    List<Path> parts = parts();
    Files.writeString(parts.get(0), Files.readString(parts.get(0)).replaceFirst("A", "B"));
    Files.writeString(parts.get(1), Files.readString(parts.get(2)));
    Files.delete(parts.get(3));

    assertThat(start().reads()).isBetween(3, RECORDS / 2);
    assertThat(start().reads()).isZero();
  }

  @Test
  void theLogSaysThatADamagedPartWillBeRebuilt() throws IOException {
    Files.writeString(parts().get(0), "spoiled\n");

    assertThat(Logged.during(new NoteIndex(notes)::load))
        .contains("will be rebuilt")
        .doesNotContain("It is kept");
  }

  @Test
  void upkeepReadsNoDrawerThatIsTooSmallForASnapshot() {
    Drawer<Note> few = drawer(Place.lasting("few"), 9);
    few.create("only", Note.lasting(1));
    var index = new NoteIndex(few);

    shelf.saveSnapshots();

    assertThat(index.reads()).isZero();
  }

  @Test
  void aPartOfAnotherVersionIsRebuilt() throws IOException {
    Drawer<Snapshot.Part> saved =
        shelf.drawer(Place.session("snapshots"), Snapshot.Part.class, 100);
    for (String key : saved.keys("")) {
      saved.update(key, part -> new Snapshot.Part(1, List.of(), part.orElseThrow().summaries()));
    }

    assertThat(start().reads()).isEqualTo(RECORDS + 1);
  }

  @Test
  void anIndexLoadsWhereNoSnapshotCanBeWritten() throws IOException {
    Disk.deleteFolder(data.resolve("sessions"));
    store.close();
    openShelf();
    Files.writeString(data.resolve("sessions/snapshots"), "in the folder's way");

    assertThat(new NoteIndex(notes).load()).isEqualTo(expected);
  }

  @Test
  void aDrawerThatHasShrunkKeepsNoSnapshot() throws IOException {
    for (int number = 0; number < 20; number++) {
      Files.delete(file("note-" + number));
      expected.remove("note-" + number);
    }

    start();

    assertThat(parts()).isEmpty();
  }
}
