package dev.tallystick.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tallystick.driver.Folders;
import dev.tallystick.signing.KeyRing;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** The {@code keys.json} of a data folder: private to its owner, and never seen half written. */
record KeyFile(Path folder) {
  Path path() {
    return folder.resolve("keys.json");
  }

  /** False where there is a ring already, even one that another process has made this moment. */
  boolean create(KeyRing ring) throws IOException {
    Files.createDirectories(folder);
    Path draft = draft(ring);
    try {
      // Unlike a rename, a link never replaces its target.
      Files.createLink(path(), draft);
    } catch (FileAlreadyExistsException taken) {
      return false;
    } finally {
      Files.delete(draft);
    }
    Folders.sync(folder);
    return true;
  }

  void replace(KeyRing ring) throws IOException {
    Path draft = draft(ring);
    try {
      // When root rotates the keys, the server's user must still be able to read them.
      Files.setOwner(draft, Files.getOwner(path()));
      Files.move(draft, path(), StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
    Folders.sync(folder);
  }

  private Path draft(KeyRing ring) throws IOException {
    // A temporary file is born with mode 0600.
    Path draft = Files.createTempFile(folder, "keys", ".draft");
    return Files.writeString(
        draft, ring.write() + "\n", UTF_8, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
  }
}
