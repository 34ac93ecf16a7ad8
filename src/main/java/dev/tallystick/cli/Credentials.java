package dev.tallystick.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.signing.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A league agent's file, {@code {arena, agentId, token}}. No message quotes its text. */
record Credentials(String origin, String token) {
  private static final int LARGEST = 64 * 1024;

  static Credentials read(Path file) throws IOException {
    JsonNode saved;
    try (InputStream in = Files.newInputStream(file)) {
      saved = Json.parse(in.readNBytes(LARGEST));
    } catch (NoSuchFileException missing) {
      throw refusal(file, "does not exist. Check the path");
    } catch (JsonProcessingException notJson) {
      saved = MissingNode.getInstance();
    }
    if (!saved.path("arena").isTextual() || !saved.path("token").isTextual()) {
      throw refusal(
          file, "must be JSON of at most 64 KiB with an agent's `arena` (a URL) and `token`");
    }
    return new Credentials(
        Origins.read("`arena` in " + file, saved.path("arena").asText()),
        ArenaOptions.token("`token` in " + file, saved.path("token").asText()));
  }

  private static Refusal refusal(Path file, String why) {
    return Refusal.Kind.BAD_INPUT.because(
        "bad_file", "The --credentials file %s %s.".formatted(file, why));
  }
}
