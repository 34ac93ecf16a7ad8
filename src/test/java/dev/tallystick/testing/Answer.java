package dev.tallystick.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.http.HttpResponse;

/** A reply, as a test looks at it. */
public record Answer(HttpResponse<String> response) {
  private static final ObjectMapper JSON = new ObjectMapper();

  public int status() {
    return response.statusCode();
  }

  public String body() {
    return response.body();
  }

  public String header(String name) {
    return response.headers().firstValue(name).orElse(null);
  }

  public JsonNode json() {
    try {
      return JSON.readTree(body());
    } catch (JsonProcessingException e) {
      throw new AssertionError("Not JSON: " + body(), e);
    }
  }

  /** The JSON of a reply that must have this status. */
  public JsonNode expect(int status) {
    assertThat(status()).as(body()).isEqualTo(status);
    return json();
  }

  public JsonNode ok() {
    return expect(200);
  }

  /** The JSON of a refusal that must have this status, this code and a sentence. */
  public JsonNode refused(int status, String code) {
    JsonNode error = expect(status);
    assertThat(error.path("code").asText()).as(body()).isEqualTo(code);
    assertThat(error.path("error").asText())
        .endsWith(".")
        .doesNotContain("Exception", "dev.tallystick");
    return error;
  }
}
