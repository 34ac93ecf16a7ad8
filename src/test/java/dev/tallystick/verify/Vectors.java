package dev.tallystick.verify;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.signing.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The frozen files of {@code receipts-spec/vectors}. */
final class Vectors {
  static final Path FOLDER = Path.of("receipts-spec/vectors").toAbsolutePath();
  static final String JWKS = FOLDER.resolve("jwks.json").toString();

  private Vectors() {}

  static String text(String file) throws IOException {
    return Files.readString(FOLDER.resolve(file)).strip();
  }

  static JsonNode json(String file) throws IOException {
    return Json.mapper().readTree(text(file));
  }

  static String kid() throws IOException {
    return json("jwks.json").at("/keys/0/x").asText();
  }
}
