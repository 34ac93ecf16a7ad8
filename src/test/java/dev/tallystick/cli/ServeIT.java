package dev.tallystick.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.signing.Json;
import dev.tallystick.signing.KeyRing;
import dev.tallystick.testing.Ran;
import dev.tallystick.testing.ServedJar;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The jar as its host meets it: settings, signals and logs. */
@Timeout(300)
class ServeIT {
  @TempDir Path folder;

  private static ServerSocket occupyAPort() throws IOException {
    return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = occupyAPort()) {
      return socket.getLocalPort();
    }
  }

  private static Socket connect(ServedJar server) throws IOException {
    var socket = new Socket(server.origin().getHost(), server.origin().getPort());
    socket.setSoTimeout(60_000);
    return socket;
  }

  private static boolean takesConnections(ServedJar server) throws IOException {
    try {
      connect(server).close();
      return true;
    } catch (SocketException refused) {
      return false;
    }
  }

  @Test
  void sigtermLetsARequestInFlightFinishAndExitsZero() throws Exception {
    byte[] body = Json.bytes(Map.of("actions", Visitor.DELIVERY));
    String head =
        "POST %s/submit HTTP/1.1\r\nHost: %s\r\nContent-Type: application/json\r\nContent-Length: %d\r\nExpect: 100-continue\r\nConnection: close\r\n\r\n";
    try (ServedJar server = ServedJar.in(folder).serve();
        Socket socket = connect(server)) {
      var reply = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
      socket
          .getOutputStream()
          .write(
              head.formatted(Visitor.PACKET_RUN, server.origin().getAuthority(), body.length)
                  .getBytes(UTF_8));
      // This comes once the route has begun to read the body.
      assertThat(reply.readLine()).isEqualTo("HTTP/1.1 100 Continue");

      server.terminate();
      while (takesConnections(server)) {
        Thread.sleep(20);
      }
      socket.getOutputStream().write(body);

      assertThat(reply.lines().collect(Collectors.joining("\n")))
          .contains("HTTP/1.1 200", "\"receipt\"");
      assertThat(server.awaitExit()).isZero();
    }
  }

  @Test
  void logsHoldNoTokenNonceQueryOrKey() throws Exception {
    var visitor = new Visitor();
    String ring = KeyRing.generate().write();
    try (ServedJar server = ServedJar.in(folder).env("TALLYSTICK_KEYS", ring).serve()) {
      visitor.trial(server, server);
      visitor.duel(server, server);
      for (String target :
          List.of(
              "/nowhere?note=hush",
              "/api/games/triad-duel/reveal?responseToken=hush.hush&nonce=hush",
              "/api/games/packet-run/play?actions=hush%zz",
              "/%zz?note=hush",
              "/api/games?note=" + "hush".repeat(20_000))) {
        try (Socket socket = connect(server)) {
          socket
              .getOutputStream()
              .write(
                  ("GET "
                          + target
                          + " HTTP/1.1\r\nHost: localhost\r\nAccept: application/json\r\n\r\n")
                      .getBytes(UTF_8));
          assertThat(new String(socket.getInputStream().readNBytes(10), UTF_8))
              .as("%.60s", target)
              .isEqualTo("HTTP/1.1 4");
        }
      }
      server.stop();

      assertThat(server.logs())
          .contains("Tallystick is listening")
          .doesNotContain(visitor.secrets())
          .doesNotContain(
              "hush",
              "challenger=",
              "moves=",
              Json.parse(ring.getBytes(UTF_8)).at("/keys/0/secret").asText());
    }
  }

  @Test
  void flagsWorkAsVariables() throws Exception {
    int port = freePort();
    ProcessBuilder serve =
        ServedJar.in(folder)
            .env("TALLYSTICK_HOST", "localhost")
            .env("TALLYSTICK_PORT", port)
            .env("TALLYSTICK_DATA", "elsewhere")
            .env("TALLYSTICK_PUBLIC_URL", "https://arena.example")
            .tallystick("serve");
    try (ServedJar server = ServedJar.start(serve)) {
      JsonNode reply =
          Visitor.post(server, Visitor.PACKET_RUN + "/submit", Map.of("actions", Visitor.DELIVERY));

      assertThat(server.origin()).hasHost("localhost").hasPort(port);
      assertThat(folder.resolve("elsewhere/keys.json")).exists();
      assertThat(reply.path("watchUrl").asText()).startsWith("https://arena.example/");
    }
  }

  @Test
  void limitsAndTheShelfAreVariablesToo() throws Exception {
    // Two servers cannot share one folder shelf.
    ServedJar.Launch launch =
        ServedJar.in(folder).env("TALLYSTICK_LIMIT", "requests=1").env("TALLYSTICK_SHELF", "none");
    try (ServedJar limited = launch.serve();
        ServedJar unlimited = launch.env("TALLYSTICK_NO_RATE_LIMITS", true).serve()) {
      Visitor.get(limited, "/api/games");
      assertThat(Visitor.open(limited, "/api/games").statusCode()).isEqualTo(429);
      Visitor.get(unlimited, "/api/games");
      assertThat(Visitor.open(unlimited, "/api/games").statusCode()).isEqualTo(200);
    }

    Ran refused =
        Ran.of(launch.env("TALLYSTICK_SHELF", "drawer").tallystick("serve", "--port", "0"));

    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.err()).contains("--shelf");
  }

  @Test
  void portIsHonouredAndAFlagWinsOverIt() throws Exception {
    int port = freePort();
    try (ServedJar byVariable =
            ServedJar.start(ServedJar.in(folder).env("PORT", port).tallystick("serve"));
        ServedJar byFlag =
            ServedJar.in(folder)
                .env("PORT", port)
                .env("TALLYSTICK_PORT", port)
                .serve("--shelf", "none")) {
      assertThat(byVariable.origin()).hasPort(port);
      assertThat(byFlag.origin().getPort()).isNotEqualTo(port);
    }
  }

  @Test
  void aBusyPortGivesASentence() throws Exception {
    try (ServerSocket busy = occupyAPort()) {
      String port = String.valueOf(busy.getLocalPort());

      Ran refused = Ran.of(ServedJar.in(folder).tallystick("serve", "--port", port));

      assertThat(refused.exit()).isEqualTo(2);
      assertThat(refused.err()).contains(port, "--port").doesNotContain("\tat ", "Exception");
    }
  }
}
