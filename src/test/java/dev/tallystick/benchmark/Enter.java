package dev.tallystick.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.signing.Json;
import dev.tallystick.testing.ServedJar;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Times entering a depth-2 Strategist in First blood: two whole games, signed and stored. */
final class Enter implements Measure {
  private static final int ENTRIES = 21;

  @Override
  public String name() {
    return "enter";
  }

  @Override
  public List<Figure> run(Bench bench) throws Exception {
    var millis = new ArrayList<Double>();
    try (ServedJar arena = Bench.in(bench.newFolder()).serve("--no-rate-limits")) {
      var client = HttpClient.newHttpClient();
      URI league = arena.origin().resolve("/api/league");
      for (int entry = 0; entry < ENTRIES; entry++) {
        // The modules change from one entry to the next, and with them the games.
        var config =
            Map.of(
                "brain",
                "search",
                "depth",
                2,
                "label",
                "benchmark",
                "safety",
                entry % 2 == 1,
                "center",
                entry % 4 > 1);
        JsonNode agent =
            post(
                client,
                HttpRequest.newBuilder(league),
                Map.of("action", "create", "name", "benchmark", "config", config));
        HttpRequest.Builder owner =
            HttpRequest.newBuilder(league)
                .header("Authorization", "Bearer " + agent.get("token").asText());
        long sent = System.nanoTime();
        JsonNode run =
            post(
                client,
                owner,
                Map.of(
                    "action", "enter", "challenge", "rookie", "versionId", agent.get("versionId")));
        millis.add((System.nanoTime() - sent) / 1e6);
        if (run.path("receipts").size() != 2) {
          throw new IOException("The run did not finish: " + run);
        }
      }
    }
    return List.of(
        new Figure(
            "`enter`: a depth-2 Strategist in First blood",
            "",
            Bench.text(
                "**%.0f ms** (the first %.0f ms)",
                Bench.median(millis, Double::doubleValue), millis.get(0)),
            "500 ms or less"));
  }

  private static JsonNode post(HttpClient client, HttpRequest.Builder request, Object body)
      throws Exception {
    return Json.parse(
        client
            .send(
                request.POST(HttpRequest.BodyPublishers.ofByteArray(Json.bytes(body))).build(),
                HttpResponse.BodyHandlers.ofByteArray())
            .body());
  }
}
