package dev.tallystick.driver.model;

import dev.tallystick.refusal.Refusal;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Asks a model: reserves, sends, settles, and waits out a provider's passing errors. */
final class Chat {
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);
  private static final int LONGEST_REASON = 300;

  /** How a wait is spent. */
  interface Pause {
    void take(Duration wait, String why) throws InterruptedException;
  }

  private final Settings settings;
  private final Ledger ledger;
  private final Pause pause;
  private final Wire wire;
  private final Map<String, Prices> listed = new HashMap<>();

  Chat(Settings settings, Ledger ledger, Pause pause) {
    this.settings = settings;
    this.ledger = ledger;
    this.pause = pause;
    this.wire = new Wire(settings.timeout());
  }

  /** Refuses where the budget or the provider gives out. */
  Attempt.Said ask(String model, String system, String user) throws InterruptedException {
    Prices prices = prices(model);
    byte[] body = settings.request(model, prices, system, user);
    for (int retry = 0; ; retry++) {
      Attempt attempt = send(body, prices);
      if (attempt instanceof Attempt.Said said) {
        return new Attempt.Said(
            settings.endpoint().withoutKey(said.text()), said.isCut(), said.bill());
      }
      var failed = (Attempt.Failed) attempt;
      Duration wait = failed.retryAfter().orElse(Duration.ofSeconds(1L << Math.min(retry, 6)));
      if (!failed.mayPass() || retry >= settings.retries() || wait.compareTo(LONGEST_WAIT) > 0) {
        throw Refusal.Kind.UNAVAILABLE.because(
            "provider_failed", gave(failed.why()) + " " + advice(failed));
      }
      pause.take(wait, gave(failed.why()));
    }
  }

  private Attempt send(byte[] body, Prices prices) throws InterruptedException {
    HttpRequest request =
        settings
            .endpoint()
            .request("/chat/completions")
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofByteArray(body))
            .build();
    BigDecimal reservation = prices.atMost(body.length, settings.maxTokens());
    ledger.reserve(reservation);
    Attempt attempt = null;
    try {
      attempt = Attempt.of(wire.send(request), prices);
    } catch (IOException failure) {
      attempt = Attempt.of(failure);
    } finally {
      ledger.settle(reservation, attempt == null ? Spend.Bill.UNKNOWN : attempt.bill());
    }
    return attempt;
  }

  private String gave(String why) {
    String shown =
        settings
            .endpoint()
            .withoutKey(why)
            .replaceAll("[\\p{C}\\s]+", " ")
            .replaceFirst("[. ]$", "");
    return "%s gave %s."
        .formatted(
            settings.endpoint(), shown.substring(0, Math.min(shown.length(), LONGEST_REASON)));
  }

  private String advice(Attempt.Failed failed) {
    if (failed.mayPass()) {
      return failed
          .retryAfter()
          .map(wait -> "Run again in %d s.".formatted(wait.toSeconds()))
          .orElse("Check --base-url, or run again later.");
    }
    return switch (failed.status()) {
      case 401 -> "Set %s to a valid key.".formatted(settings.endpoint().keyVariable());
      case 402 -> "Add credit with the provider, and run again.";
      default -> "Check the model's name, its settings and --base-url.";
    };
  }

  private synchronized Prices prices(String model) throws InterruptedException {
    Prices known = settings.prices() == null ? listed.get(model) : settings.prices();
    if (known == null) {
      known = lookUp(model);
      listed.put(model, known);
    }
    return known;
  }

  private Prices lookUp(String model) throws InterruptedException {
    String why;
    try {
      Wire.Reply reply = wire.send(settings.endpoint().request("/models").build());
      Optional<Prices> found =
          reply
              .body()
              .path("data")
              .valueStream()
              .filter(entry -> entry.path("id").asText().equals(model))
              .findFirst()
              .flatMap(entry -> Prices.listed(entry.path("pricing")));
      if (found.isPresent()) {
        return found.get();
      }
      why =
          reply.status() == 200
              ? "no price for " + Refusal.quote(model)
              : "error " + reply.status() + " for its model list";
    } catch (IOException failure) {
      why = "no model list";
    }
    throw Refusal.Kind.UNAVAILABLE.because(
        "no_price",
        gave(why)
            + " Check the model's name, the key and --base-url; or give --price-in and --price-out, or --free.");
  }
}
