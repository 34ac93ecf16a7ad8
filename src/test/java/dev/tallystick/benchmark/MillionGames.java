package dev.tallystick.benchmark;

import dev.tallystick.signing.Json;
import dev.tallystick.testing.ServedJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** What a million abandoned games leave in a server with no shelf, run as the image runs it. */
final class MillionGames implements Measure {
  private static final int GAMES = 1_000_000;
  private static final int WARM_UP = 50_000;

  /** Enough to fill the server's cache of recent runs at any size. */
  private static final int SHORTEST_WARM_UP = 5_000;

  private static final Table TABLE = new Table("birb-flight");
  private static final byte[] START = Json.bytes(Map.of("agent", Map.of("name", "benchmark")));
  private static final Pattern SETTING = Pattern.compile("(\\w+)=(?:\"([^\"]*)\"|(\\S+))");

  @Override
  public String name() {
    return "million";
  }

  @Override
  public List<Figure> run(Bench bench) throws Exception {
    Map<String, String> settings = imageSettings();
    Bench.print("  %s", settings);
    ServedJar.Launch launch = ServedJar.in(bench.newFolder()).jvm();
    settings.forEach(launch::env);
    try (ServedJar arena = launch.serve("--no-rate-limits", "--shelf=none")) {
      Load starts =
          Load.over(
              arena.origin(),
              bench.connections(),
              connection -> {
                TABLE.start(connection, START);
                return 1;
              });
      long warmUp = starts.repeat(Math.max(SHORTEST_WARM_UP, bench.sized(WARM_UP)));
      long before = arena.liveHeapBytes();
      long games = starts.repeat(bench.sized(GAMES));
      long peak = arena.peakResidentBytes();
      long after = arena.liveHeapBytes();
      return List.of(
          new Figure(
              Bench.text("`million`: live heap after %,d games begun with no shelf", games),
              Bench.text("the heap before them, after %,d to warm up", warmUp),
              Bench.text(
                  "**%+.2f MB** (%.2f MB against %.2f)",
                  (after - before) / 1e6, after / 1e6, before / 1e6),
              "no growth"),
          new Figure(
              "`million`: peak resident memory, with the Dockerfile's flags",
              "",
              Bench.text("**%.0f MB**", peak / 1e6),
              "under 256 MB"));
    }
  }

  /** The Dockerfile's environment, less the arena's own address and folder. */
  private static Map<String, String> imageSettings() throws IOException {
    var settings = new TreeMap<String, String>();
    Files.readString(Path.of("Dockerfile"))
        .replaceAll("\\\\\\R", " ")
        .lines()
        .filter(line -> line.startsWith("ENV "))
        .flatMap(line -> SETTING.matcher(line).results())
        .filter(setting -> !setting.group(1).startsWith("TALLYSTICK_"))
        .forEach(
            setting ->
                settings.put(
                    setting.group(1),
                    Objects.requireNonNullElse(setting.group(2), setting.group(3))));
    if (!settings.containsKey("JAVA_TOOL_OPTIONS")) {
      throw new IOException("The Dockerfile has no ENV JAVA_TOOL_OPTIONS to take the flags from.");
    }
    return settings;
  }
}
