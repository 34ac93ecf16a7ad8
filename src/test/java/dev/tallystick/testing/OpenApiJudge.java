package dev.tallystick.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.tallystick.signing.Json;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Holds replies against the arena's own OpenAPI description, by an outside schema validator. */
public final class OpenApiJudge {
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
  private static OpenApiJudge shared;

  private final JsonNode document;
  private final Map<Pattern, JsonNode> paths = new LinkedHashMap<>();
  private final Map<JsonNode, Schema> schemas = new ConcurrentHashMap<>();

  private OpenApiJudge(JsonNode document) {
    this.document = document;
    document
        .get("paths")
        .propertyStream()
        .sorted(Comparator.comparing(path -> path.getKey().chars().filter(c -> c == '{').count()))
        .forEach(
            path ->
                paths.put(
                    Pattern.compile(path.getKey().replaceAll("\\{[^}]+}", "[^/]+")),
                    path.getValue()));
  }

  public static synchronized OpenApiJudge get() {
    if (shared == null) {
      try (var arena = new TestArena("--shelf", "none")) {
        shared = new OpenApiJudge(arena.client().sendUnchecked("GET", "/openapi.json", null).ok());
      }
    }
    return shared;
  }

  public void check(String method, String url, Answer answer) {
    String path = url.replaceFirst("[?#].*", "");
    String call = method + " " + path + " -> " + answer.status() + " " + answer.body();
    JsonNode operation =
        paths.entrySet().stream()
            .filter(known -> known.getKey().matcher(path).matches())
            .map(known -> known.getValue().get(method.toLowerCase(Locale.ROOT)))
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow(() -> new AssertionError("No operation for " + call));
    JsonNode responses = operation.get("responses");
    JsonNode response =
        responses.has("" + answer.status())
            ? responses.get("" + answer.status())
            : responses.get(answer.status() / 100 + "XX");
    assertThat(response).as("a described status for %s", call).isNotNull();
    response = resolve(response);
    if (answer.body().isEmpty() && !response.has("content")) {
      return;
    }
    String type = answer.header("Content-Type").replaceFirst(";.*", "");
    JsonNode schema = response.path("content").path(type).get("schema");
    assertThat(schema).as("a described type %s for %s", type, call).isNotNull();
    if (type.endsWith("json")) {
      assertFits(schema, answer.json(), call);
    }
  }

  public void assertFits(JsonNode schema, JsonNode value, String what) {
    assertThat(schemas.computeIfAbsent(schema, this::compile).validate(value)).as(what).isEmpty();
  }

  /** What a reference points to, or any other node as it is. */
  public JsonNode resolve(JsonNode node) {
    return node.has("$ref") ? document.at(node.get("$ref").asText().substring(1)) : node;
  }

  private Schema compile(JsonNode schema) {
    String text =
        Json.text(Map.of("allOf", List.of(schema), "$defs", document.at("/components/schemas")))
            .replace("#/components/schemas/", "#/$defs/");
    return REGISTRY.getSchema(text);
  }
}
