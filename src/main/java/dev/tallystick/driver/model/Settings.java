package dev.tallystick.driver.model;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tallystick.signing.Json;
import java.math.BigDecimal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a model is asked.
 *
 * @param prices null to take them from the endpoint's model list
 * @param retries how often a request is sent again after a provider's passing error
 */
public record Settings(
    Endpoint endpoint,
    @Nullable Prices prices,
    int maxTokens,
    @Nullable BigDecimal temperature,
    @Nullable String reasoningEffort,
    Duration timeout,
    int retries) {
  byte[] request(String model, Prices bound, String system, String user) {
    ObjectNode body = Json.object().put("model", model).put(endpoint.tokenLimitField(), maxTokens);
    ArrayNode messages = body.putArray("messages");
    messages.addObject().put("role", "system").put("content", system);
    messages.addObject().put("role", "user").put("content", user);
    if (temperature != null) {
      body.put("temperature", temperature);
    }
    if (reasoningEffort != null) {
      body.put("reasoning_effort", reasoningEffort);
    }
    if (endpoint.isOpenRouter()) {
      // A model's providers charge differently, and a dearer one would break the reservation.
      body.putObject("provider")
          .putObject("max_price")
          .put("prompt", bound.input().movePointRight(6).doubleValue())
          .put("completion", bound.output().movePointRight(6).doubleValue())
          .put("request", bound.request().doubleValue());
    }
    return Json.bytes(body);
  }
}
