package dev.tallystick.driver.model;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.ConnectException;
import java.net.http.HttpConnectTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What came of one chat request, by the replies that OpenRouter and OpenAI document. */
sealed interface Attempt {
  Spend.Bill bill();

  /** The model's own words. They are cut where they reached the token limit. */
  record Said(String text, boolean isCut, Spend.Bill bill) implements Attempt {}

  /** The provider's failure, which is never the model's. */
  record Failed(
      int status, String why, boolean mayPass, Optional<Duration> retryAfter, Spend.Bill bill)
      implements Attempt {}

  static Attempt of(IOException failure) {
    boolean neverSent =
        failure instanceof ConnectException || failure instanceof HttpConnectTimeoutException;
    return new Failed(
        0,
        neverSent
            ? "no connection"
            : requireNonNullElse(failure.getMessage(), "a broken connection"),
        true,
        Optional.empty(),
        neverSent ? Spend.Bill.NONE : Spend.Bill.UNKNOWN);
  }

  static Attempt of(Wire.Reply reply, Prices prices) {
    JsonNode choice = reply.body().at("/choices/0");
    JsonNode error =
        reply.body().hasNonNull("error") ? reply.body().path("error") : choice.path("error");
    Spend.Bill bill = bill(reply.body().path("usage"), prices);
    if (reply.status() != 200 || !(error.isMissingNode() || error.isNull())) {
      return failed(reply, error, bill);
    }
    String finish = choice.path("finish_reason").asText();
    String text = text(choice.at("/message/content")) + text(choice.at("/message/refusal"));
    if (finish.equals("error") || finish.equals("content_filter")) {
      return new Failed(200, "a reply that ended with " + finish, true, Optional.empty(), bill);
    }
    // An empty reply that did not run out of tokens is what a provider gives while it warms up.
    if (text.isBlank() && !finish.equals("length") && !finish.equals("tool_calls")) {
      return new Failed(
          200,
          choice.isObject() ? "an empty reply" : "a reply that is no chat completion",
          true,
          Optional.empty(),
          bill);
    }
    return new Said(text, finish.equals("length"), bill);
  }

  private static String text(JsonNode content) {
    return content.isTextual()
        ? content.asText()
        : content
            .valueStream()
            .filter(part -> part.path("type").asText().equals("text"))
            .map(part -> part.path("text").asText())
            .collect(Collectors.joining());
  }

  private static Failed failed(Wire.Reply reply, JsonNode error, Spend.Bill bill) {
    int status = reply.status() == 200 ? error.path("code").asInt(502) : reply.status();
    Optional<Duration> wait = reply.retryAfter().flatMap(Attempt::retryAfter);
    boolean outOfCredit =
        error.path("code").asText().equals("insufficient_quota")
            || (status == 402 && wait.isEmpty());
    boolean mayPass =
        !outOfCredit && (status >= 500 || Set.of(402, 408, 409, 429).contains(status));
    // Only a request that was turned away at the door is known to have cost nothing.
    boolean turnedAway = reply.status() >= 300 && reply.status() < 500 && reply.status() != 408;
    String message = error.isTextual() ? error.asText() : error.path("message").asText();
    return new Failed(
        outOfCredit ? 402 : status,
        "error " + status + (message.isBlank() ? "" : ", " + message),
        mayPass,
        wait,
        turnedAway && bill.cost().isEmpty() ? Spend.Bill.NONE : bill);
  }

  /** The header holds seconds or a date. */
  private static Optional<Duration> retryAfter(String header) {
    if (header.matches("\\d{1,9}(\\.\\d+)?")) {
      return Optional.of(Duration.ofMillis((long) (Double.parseDouble(header) * 1000)));
    }
    try {
      Duration wait =
          Duration.between(
              Instant.now(), ZonedDateTime.parse(header, DateTimeFormatter.RFC_1123_DATE_TIME));
      return Optional.of(wait.isNegative() ? Duration.ZERO : wait);
    } catch (DateTimeParseException unreadable) {
      return Optional.empty();
    }
  }

  private static Spend.Bill bill(JsonNode usage, Prices prices) {
    long input = Math.max(0, usage.path("prompt_tokens").asInt());
    // Some endpoints count reasoning in the total only.
    long output =
        Math.max(
            0,
            Math.max(
                usage.path("completion_tokens").asInt(),
                usage.path("total_tokens").asInt() - input));
    // With the user's own provider key, the cost is only OpenRouter's fee.
    BigDecimal upstream =
        usage.path("is_byok").asBoolean()
            ? Money.of(usage.at("/cost_details/upstream_inference_cost"))
                .orElse(prices.of(input, output))
            : BigDecimal.ZERO;
    boolean isCounted = input > 0 && usage.path("completion_tokens").isIntegralNumber();
    return new Spend.Bill(
        Money.of(usage.path("cost"))
            .map(upstream::add)
            .or(() -> isCounted ? Optional.of(prices.of(input, output)) : Optional.empty()),
        input,
        output);
  }
}
