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
record AgainstEcho(Workload workload, String work, double target) implements Measure {
  /** The request bodies of one pass, and when its first reply came. */
  private record FirstPass(List<byte[]> bodies, long firstReplyNanos) {}

  @Override
  public String name() {
    return workload.name();
  }

  @Override
  public List<Figure> run(Bench bench) throws Exception {
    Path folder = bench.newFolder();
    String[] flags =
        Stream.concat(Stream.of("--no-rate-limits"), workload.serveFlags().stream())
            .toArray(String[]::new);
    var figures = new ArrayList<Figure>();
    if (workload.firstReplyTarget().isPresent()) {
      figures.add(
          new Figure(
              "`" + name() + "`: launch to first reply",
              "",
              Bench.text("**%.2f s**", secondsToFirstReply(bench, flags)),
              workload.firstReplyTarget().get()));
    }
    try (ServedJar arena = Bench.in(folder).serve(flags)) {
      FirstPass first = firstPass(arena);
      try (ServedJar echo = startEcho(folder)) {
        int requests = first.bodies().size();
        Load ours =
            Load.over(
                arena.origin(),
                bench.connections(),
                connection -> {
                  workload.play(connection);
                  return requests;
                });
        Load sameBodies =
            Load.over(
                echo.origin(),
                bench.connections(),
                connection -> {
                  for (byte[] body : first.bodies()) {
                    connection.post(Echo.PATH, body);
                  }
                  return requests;
                });
        figures.add(
            new Figure(
                "`" + name() + "`: " + work,
                "bare Javalin JSON echo",
                Round.summary(Round.alternate(bench, ours, sameBodies), "requests"),
                target + " or more"));
        return figures;
      }
    }
  }

  private double secondsToFirstReply(Bench bench, String[] flags) throws Exception {
    var samples = new ArrayList<Long>();
    while (samples.size() < bench.rounds()) {
      Path folder = bench.newFolder();
      long launched = System.nanoTime();
      try (ServedJar arena = Bench.in(folder).serve(flags)) {
        samples.add(firstPass(arena).firstReplyNanos() - launched);
      }
    }
    return Bench.median(samples, Long::doubleValue) / 1e9;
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
}
