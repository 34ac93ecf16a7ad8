package dev.tallystick.benchmark;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the chosen measures on the jar. docs/benchmark.md has the method. */
@Command(name = "benchmark", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class Benchmark implements Callable<Integer> {
  private static final List<Measure> MEASURES =
      List.of(
          new AgainstEcho(new SubmitClassic()),
          new AgainstEcho(BirbMoves.carried()),
          new AgainstEcho(BirbMoves.stored()),
          new LateMove(),
          new Enter(),
          new Perft(),
          new WholeSuite(),
          new ManyResults());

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
    List<String> names = MEASURES.stream().map(Measure::name).toList();
    if (!names.containsAll(chosen) || rounds < 1 || roundSeconds < 1 || connections < 1) {
      System.err.println(
          "Choose among " + names + ", with at least one round, second and connection.");
      return CommandLine.ExitCode.USAGE;
    }
    System.out.printf(
        "Java %s, %d cores, %s, %d connections%n",
        Runtime.version(),
        Runtime.getRuntime().availableProcessors(),
        String.join(" ", Bench.JVM_FLAGS),
        connections);
    var bench =
        new Bench(
            Duration.ofSeconds(warmUpSeconds),
            rounds,
            Duration.ofSeconds(roundSeconds),
            connections);
    for (Measure measure : MEASURES) {
      if (chosen.isEmpty() || chosen.contains(measure.name())) {
        measure.run(bench);
      }
    }
    return CommandLine.ExitCode.OK;
  }
}
