package dev.tallystick.cli;

import dev.tallystick.refusal.Refusal;
import dev.tallystick.verify.Checked;
import dev.tallystick.verify.Found;
import dev.tallystick.verify.StatementFinder;
import dev.tallystick.verify.Verifier;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.NavigableMap;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Checks saved statements on every core, and prints a line for each in the order found. */
@Command(
    name = "verify",
    description = "Check receipts offline: signature, checksum and replay.",
    exitCodeListHeading = "Exit codes:%n",
    exitCodeList = {
      "0:Every check holds.",
      "1:A check fails, or a signer is not among the given keys.",
      "2:A bad call, unreadable input, or no statement at all.",
      "3:Nothing fails, but a check could not be made."
    })
final class VerifyCommand implements Callable<Integer> {
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  /** Reading waits for checking beyond this, so memory does not grow with the input. */
  private static final int MOST_PENDING = 32 * CORES;

  @Spec private CommandSpec spec;
  @Mixin private TrustOptions trust;

  @Option(names = "--json", description = "Print one JSON object for each statement.")
  private boolean asJson;

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description =
          "A statement, a saved reply or page, JSON Lines, a folder, or - for standard input.")
  private List<Path> paths;

  private final Queue<CompletableFuture<VerifyLine>> pending = new ArrayDeque<>();
  private final NavigableMap<VerifyLine.Kind, Long> counts = new TreeMap<>();

  @Override
  public Integer call() throws IOException {
    Verifier verifier = trust.verifier();
    ExecutorService workers = Executors.newFixedThreadPool(CORES);
    try {
      Consumer<Found> check =
          found -> {
            pending.add(CompletableFuture.supplyAsync(() -> line(found, verifier), workers));
            printDownTo(MOST_PENDING);
          };
      new StatementFinder(System.in, check).search(paths);
      printDownTo(0);
    } finally {
      workers.shutdownNow();
    }
    return conclude();
  }

  private VerifyLine line(Found found, Verifier verifier) {
    if (found instanceof Found.PassedOver file) {
      return VerifyLine.skipped(file);
    }
    if (found instanceof Found.Unreadable input) {
      return VerifyLine.unreadable(input.where(), input.why(), asJson);
    }
    try {
      return VerifyLine.of(Checked.of((Found.Saved) found, verifier), asJson);
    } catch (Refusal notAStatement) {
      return VerifyLine.unreadable(found.where(), notAStatement.getMessage(), asJson);
    }
  }

  private void printDownTo(int left) {
    while (pending.size() > left) {
      VerifyLine line = pending.remove().join();
      counts.merge(line.kind(), 1L, Long::sum);
      boolean isNote = line.kind() == VerifyLine.Kind.SKIPPED;
      (isNote ? spec.commandLine().getErr() : spec.commandLine().getOut()).println(line.text());
    }
  }

  private int conclude() {
    PrintWriter err = spec.commandLine().getErr();
    if (counts.isEmpty() || counts.lastKey() == VerifyLine.Kind.SKIPPED) {
      err.println("No statement was found. Give a file or folder that holds a `receipt`.");
      return Main.BAD_CALL;
    }
    err.println(
        counts.entrySet().stream()
            .map(count -> count.getValue() + " " + count.getKey().word())
            .collect(Collectors.joining(", ")));
    return counts.lastKey().exit;
  }
}
