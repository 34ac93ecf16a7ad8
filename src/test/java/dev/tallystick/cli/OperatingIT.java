package dev.tallystick.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.testing.Await;
import dev.tallystick.testing.Client;
import dev.tallystick.testing.ServedJar;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OperatingIT {
  @Test
  void aDrainingReplicaIsNotReadyButStillServes(@TempDir Path folder) throws Exception {
    try (ServedJar server =
        ServedJar.in(folder)
            .env("TALLYSTICK_TRUSTED_PROXY", "10.0.0.0/8, 127.0.0.1")
            .serve("--shelf", "none", "--drain-seconds", "120", "--metrics-from", "192.0.2.0/24")) {
      var client = new Client(server.origin().toString());
      client.get("/readyz").ok();
      client.get("/metrics").refused(403, "not_a_scraper");

      server.terminate();
      Await.until("it drains", () -> client.get("/readyz").status() != 200);
      client.get("/readyz").refused(503, "draining");
      client.get("/healthz").ok();
      assertThat(client.with("X-Forwarded-Host", "arena.example").get("/api/games").body())
          .contains("http://arena.example/");
    }
  }
}
