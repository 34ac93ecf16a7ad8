package dev.tallystick.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.server.Arena;
import dev.tallystick.server.Services;
import dev.tallystick.shelf.Store;
import dev.tallystick.signing.KeyRing;
import dev.tallystick.testing.Await;
import dev.tallystick.testing.Client;
import dev.tallystick.testing.Logged;
import dev.tallystick.testing.TestArena;
import java.io.IOException;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ProbesTest {
  @Test
  void requestsAreCountedByTemplateAndNeverByAClientsText() throws Exception {
    try (var arena = new TestArena("--shelf", "none")) {
      Client client = arena.client();
      client.get("/api/games/packet-run").ok();
      client.get("/api/games/hush?seed=hush").expect(404);
      client.get("/api/games/hush2").expect(404);
      client.sendUnchecked("HUSH", "/hush", null);
      String count =
          "tallystick_requests_seconds_count{method=\"GET\",route=\"/api/games/{game}\",status=";
      List<String> lines =
          List.of(
              count + "\"200\"} 1\n",
              count + "\"404\"} 2\n",
              "method=\"other\",route=\"other\"",
              "le=\"0.005\"",
              "jvm_memory_used_bytes",
              "tallystick_shelf_failures_total 0");
      Await.until(
          "all are counted",
          () -> lines.stream().allMatch(client.get("/metrics").body()::contains));
      assertThat(client.get("/metrics").body()).doesNotContainIgnoringCase("hush");
      client.with(Forwarded.FOR, "127.0.0.1").get("/metrics").refused(403, "not_a_scraper");
    }
  }

  @Test
  void repeatedScrapesLeaveNoWarningInTheLog() {
    try (var arena = new TestArena()) {
      arena.client().get("/metrics");

      String log =
          Logged.during(
              () -> assertThat(arena.client().get("/metrics").body()).contains("cap_used"));

      assertThat(log).doesNotContain("WARN MeterRegistry");
    }
  }

  @Test
  void aReplicaIsReadyOnceLoadedAndStaysSoWithItsStoreDown() throws Exception {
    var answers = new CompletableFuture<Void>();
    var down =
        (Store)
            java.lang.reflect.Proxy.newProxyInstance(
                Store.class.getClassLoader(),
                new Class<?>[] {Store.class},
                (store, method, arguments) -> {
                  if (method.getName().equals("close")) {
                    return null;
                  }
                  if (method.getName().equals("isShared")) {
                    return true;
                  }
                  answers.join();
                  throw new IOException("down");
                });
    Services services =
        Services.of(
            KeyRing.generate(), down, new Limits(Map.of(), false), InstantSource.system(), null);
    try (var arena = new Arena(new Server.Address("127.0.0.1", 0, null), services)) {
      var client = new Client("http://127.0.0.1:" + arena.server().port());
      try {
        client.get("/healthz").ok();
        client.get("/readyz").refused(503, "loading");
      } finally {
        answers.complete(null);
      }
      Await.until("it is ready", () -> client.get("/readyz").status() == 200);
      Await.until(
          "its checks of the ring have failed too",
          () ->
              client.get("/readyz").status() == 200
                  && client
                      .get("/metrics")
                      .body()
                      .lines()
                      .anyMatch(
                          line ->
                              line.matches("tallystick_shelf_failures_total ([3-9]|\\d\\d).*")));
      client.get("/readyz").ok();
    }
  }
}
