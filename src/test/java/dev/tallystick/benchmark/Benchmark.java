package dev.tallystick.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.signing.Json;
import dev.tallystick.testing.ServedJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures the jar against a bare echo in the same run. docs/benchmark.md has the method. */
@Command(name = "benchmark", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class Benchmark implements Callable<Integer> {
  private static final List<Workload> WORKLOADS =
      List.of(new SubmitClassic(), BirbMoves.carried(), BirbMoves.stored());
  private static final String[] JVM_FLAGS = {"-Xmx256m", "-XX:+UseSerialGC"};

  private record Round(double arena, double echo) {
    double ratio() {
      return arena / echo;
    }
  }

  /** The request bodies of one pass, and when its first reply came. */
  private record FirstPass(List<byte[]> bodies, long firstReplyNanos) {}

  @Parameters(paramLabel = "WORKLOAD", description = "The workloads to run; all if none is named.")
  List<String> chosen = List.of();

  @Option(names = "--warm-up", description = "Seconds of load on each server before the rounds.")
  int warmUpSeconds = 30;

  @Option(names = "--rounds", description = "Rounds for each server.")
  int rounds = 5;

  @Option(names = "--seconds", description = "Seconds in a round.")
  int roundSeconds = 5;

  @Option(names = "--connections", description = "Clients at once.")
  int connections = 16;

  public static void main(String[] args) {
    System.exit(new CommandLine(new Benchmark()).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    List<String> names =
        Stream.concat(WORKLOADS.stream().map(Workload::name), Stream.of(LateMove.NAME)).toList();
    if (!names.containsAll(chosen) || rounds < 1 || roundSeconds < 1 || connections < 1) {
      System.err.println(
          "Choose among " + names + ", with at least one round, second and connection.");
      return CommandLine.ExitCode.USAGE;
    }
    System.out.printf(
        "Java %s, %d cores, %s, %d connections%n",
        Runtime.version(),
        Runtime.getRuntime().availableProcessors(),
        String.join(" ", JVM_FLAGS),
        connections);
    for (Workload workload : WORKLOADS) {
      if (isChosen(workload.name())) {
        measure(workload);
      }
    }
    if (isChosen(LateMove.NAME)) {
      new LateMove()
          .measure(
              ServedJar.in(ServedJar.JAR.getParent()).jvm(JVM_FLAGS),
              Duration.ofSeconds(warmUpSeconds),
              Duration.ofSeconds(roundSeconds).multipliedBy(rounds));
    }
    return CommandLine.ExitCode.OK;
  }

  private boolean isChosen(String name) {
    return chosen.isEmpty() || chosen.contains(name);
  }

  private void measure(Workload workload) throws Exception {
    Path folder = Files.createTempDirectory(ServedJar.JAR.getParent(), "benchmark-");
    String[] flags =
        Stream.concat(Stream.of("--no-rate-limits"), workload.serveFlags().stream())
            .toArray(String[]::new);
    long launched = System.nanoTime();
    try (ServedJar arena = ServedJar.in(folder).jvm(JVM_FLAGS).serve(flags)) {
      FirstPass first = firstPass(workload, arena);
      try (ServedJar echo = startEcho(folder)) {
        Load.Pass sameBodies =
            wire -> {
              for (byte[] body : first.bodies()) {
                wire.post(Echo.PATH, body);
              }
            };
        List<Round> measured =
            alternate(
                new Load(arena.origin(), connections, workload::play),
                new Load(echo.origin(), connections, sameBodies));
        System.out.printf(
            Locale.ROOT,
            "%s: %.0f requests/s, echo %.0f requests/s, ratio %.3f, first reply %.2f s after launch%n",
            workload.name(),
            median(measured, Round::arena),
            median(measured, Round::echo),
            median(measured, Round::ratio),
            (first.firstReplyNanos() - launched) / 1e9);
      }
    }
  }

  private static ServedJar startEcho(Path folder) throws Exception {
    String classes =
        ServedJar.JAR + java.io.File.pathSeparator + ServedJar.JAR.resolveSibling("test-classes");
    return ServedJar.start(
        ServedJar.in(folder).jvm(JVM_FLAGS).java("-cp", classes, Echo.class.getName()));
  }

  private static FirstPass firstPass(Workload workload, ServedJar arena) throws IOException {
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
        throw new IOException(workload.name() + " got an incomplete reply: " + last);
      }
    }
    return new FirstPass(bodies, replyNanos.get(0));
  }

  private List<Round> alternate(Load arena, Load echo) throws Exception {
    arena.requestsPerSecond(Duration.ofSeconds(warmUpSeconds));
    echo.requestsPerSecond(Duration.ofSeconds(warmUpSeconds));
    Duration span = Duration.ofSeconds(roundSeconds);
    var measured = new ArrayList<Round>();
    for (int number = 1; number <= rounds; number++) {
      var round = new Round(arena.requestsPerSecond(span), echo.requestsPerSecond(span));
      System.out.printf(
          Locale.ROOT,
          "  round %d: %.0f against %.0f, ratio %.3f%n",
          number,
          round.arena(),
          round.echo(),
          round.ratio());
      measured.add(round);
    }
    return measured;
  }

  static <T> double median(List<T> samples, ToDoubleFunction<T> figure) {
    double[] sorted = samples.stream().mapToDouble(figure).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
