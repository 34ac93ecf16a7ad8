package dev.tallystick.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.signing.Json;
import dev.tallystick.testing.ServedJar;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Measures a workload against a bare echo of the same requests. */
record AgainstEcho(Workload workload) implements Measure {
  private record Round(double arena, double echo) {
    double ratio() {
      return arena / echo;
    }
  }

  /** The request bodies of one pass, and when its first reply came. */
  private record FirstPass(List<byte[]> bodies, long firstReplyNanos) {}

  @Override
  public String name() {
    return workload.name();
  }

  @Override
  public void run(Bench bench) throws Exception {
    Path folder = Bench.newFolder();
    String[] flags =
        Stream.concat(Stream.of("--no-rate-limits"), workload.serveFlags().stream())
            .toArray(String[]::new);
    long launched = System.nanoTime();
    try (ServedJar arena = Bench.in(folder).serve(flags)) {
      FirstPass first = firstPass(arena);
      try (ServedJar echo = startEcho(folder)) {
        Load.Pass sameBodies =
            wire -> {
              for (byte[] body : first.bodies()) {
                wire.post(Echo.PATH, body);
              }
            };
        List<Round> measured =
            alternate(
                bench,
                new Load(arena.origin(), bench.connections(), workload::play),
                new Load(echo.origin(), bench.connections(), sameBodies));
        Bench.print(
            "%s: %.0f requests/s, echo %.0f requests/s, ratio %.3f, first reply %.2f s after"
                + " launch",
            name(),
            Bench.median(measured, Round::arena),
            Bench.median(measured, Round::echo),
            Bench.median(measured, Round::ratio),
            (first.firstReplyNanos() - launched) / 1e9);
      }
    }
  }

  private static ServedJar startEcho(Path folder) throws Exception {
    String classes =
        ServedJar.JAR + File.pathSeparator + ServedJar.JAR.resolveSibling("test-classes");
    return ServedJar.start(Bench.in(folder).java("-cp", classes, Echo.class.getName()));
  }

  private FirstPass firstPass(ServedJar arena) throws IOException {
    var bodies = new ArrayList<byte[]>();
    var replyNanos = new ArrayList<Long>();
    try (var connection = new Connection(arena.origin())) {
      JsonNode last =
          Json.parse(
              workload.play(
                  (path, json) -> {
                    byte[] reply = connection.post(path, json);
                    replyNanos.add(System.nanoTime());
                    bodies.add(json);
                    return reply;
                  }));
      if (!workload.isComplete(last)) {
        throw new IOException(name() + " got an incomplete reply: " + last);
      }
    }
    return new FirstPass(bodies, replyNanos.get(0));
  }

  private static List<Round> alternate(Bench bench, Load arena, Load echo) throws Exception {
    arena.requestsPerSecond(bench.warmUp());
    echo.requestsPerSecond(bench.warmUp());
    var measured = new ArrayList<Round>();
    for (int number = 1; number <= bench.rounds(); number++) {
      var round =
          new Round(arena.requestsPerSecond(bench.round()), echo.requestsPerSecond(bench.round()));
      Bench.print(
          "  round %d: %.0f against %.0f, ratio %.3f",
          number, round.arena(), round.echo(), round.ratio());
      measured.add(round);
    }
    return measured;
  }
}
