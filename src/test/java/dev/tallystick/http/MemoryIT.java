package dev.tallystick.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.http.WorstBodies.Route;
import dev.tallystick.signing.KeyRing;
import dev.tallystick.testing.Client;
import dev.tallystick.testing.FullStandings;
import dev.tallystick.testing.ServedJar;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar, with the image's heap, under the worst bodies. {@code -Dmemory.seconds} is how long. */
class MemoryIT {
  private static final Duration LENGTH = Duration.ofSeconds(Long.getLong("memory.seconds", 4));

  private final KeyRing ring = KeyRing.generate();

  private ServedJar serve(Path folder, String... moreFlags) throws Exception {
    return ServedJar.in(folder)
        .jvm(Stream.of(imageFlags(), moreFlags).flatMap(Stream::of).toArray(String[]::new))
        .env("TALLYSTICK_KEYS", ring.write())
        .serve("--no-rate-limits");
  }

  @Test
  void theProcessLivesAndATapeIsScoredThroughout(@TempDir Path folder) throws Exception {
    try (ServedJar server = serve(folder)) {
      var traffic = new WorstTraffic(server, ring);

      assertThat(traffic.send(LENGTH).keySet())
          .allMatch(status -> status < 500)
          .anyMatch(status -> status > 0);

      // Every turn has been given back, and the largest honest statement is still checked.
      for (Route route : WorstBodies.ROUTES) {
        if (route.path().matches("/api/verify|/api/standings|/mcp|/a2a/.*")) {
          assertThat(traffic.sendLongestStatement(route)).as(route.path()).isEqualTo(200);
        }
      }
      assertThat(server.logs()).doesNotContain("OutOfMemoryError", "ERROR");
    }
  }

  /** A heap of 100 MiB leaves an empty arena about the room that a full one has in the image. */
  @Test
  void aCrowdedHeapRefusesTheBodiesThatItCannotAfford(@TempDir Path folder) throws Exception {
    try (ServedJar server = serve(folder, "-Xmx100m")) {
      assertThat(new WorstTraffic(server, ring).send(LENGTH).keySet())
          .allMatch(status -> status < 500);

      var client = new Client(server.origin().toString());
      String receipt = FullStandings.receipt(client, Map.of("name", "a"));
      client
          .post("/api/verify", Map.of("receipt", receipt, "other", "x".repeat(2_000_000)))
          .refused(413, "low_memory");
      client.post("/api/verify", Map.of("receipt", receipt, "other", "x".repeat(500_000))).ok();
      assertThat(server.logs()).doesNotContain("OutOfMemoryError", "ERROR");
    }
  }

  @Test
  void asManyReusedConnectionsAsTheLimitAllowsFitInHalfTheHeap(@TempDir Path folder)
      throws Exception {
    byte[] request = "GET /healthz HTTP/1.1\r\nHost: arena\r\n\r\n".getBytes(UTF_8);
    var open = new ArrayList<Socket>();
    try (ServedJar server = serve(folder)) {
      long before = server.liveHeapBytes();
      while (open.size() < 500) {
        var socket = new Socket(server.origin().getHost(), server.origin().getPort());
        open.add(socket);
        for (int sent = 0; sent < 2; sent++) {
          socket.getOutputStream().write(request);
          assertThat(socket.getInputStream().read(new byte[4096])).isPositive();
        }
      }

      long each = (server.liveHeapBytes() - before) / open.size();

      assertThat(each * new Limits(Map.of(), true).of(Limit.CONNECTIONS)).isLessThan(128_000_000);
    } finally {
      for (Socket socket : open) {
        socket.close();
      }
    }
  }

  private static String[] imageFlags() throws IOException {
    return Pattern.compile("JAVA_TOOL_OPTIONS=\"([^\"]+)\"")
        .matcher(Files.readString(Path.of("Dockerfile")))
        .results()
        .findFirst()
        .orElseThrow()
        .group(1)
        .split(" ");
  }
}
