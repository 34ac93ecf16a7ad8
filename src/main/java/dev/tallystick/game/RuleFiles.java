package dev.tallystick.game;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.UncheckedIOException;

/** Reads {@code rules/<game>/v<version>.md} and the constants beside it. */
public final class RuleFiles {
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .build();

  private RuleFiles() {}

  /** The rules as Markdown. */
  public static String page(About game) {
    return Resources.text(path(game.id(), game.rules()) + ".md");
  }

  public static <T> T constants(String game, int rules, Class<T> type) {
    try {
      return JSON.readValue(Resources.text(path(game, rules) + ".json"), type);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String path(String game, int rules) {
    return "rules/" + game + "/v" + rules;
  }
}
