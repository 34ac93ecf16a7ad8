package dev.tallystick.benchmark;

import dev.tallystick.arena.tables.Tables;
import dev.tallystick.http.Limit;
import dev.tallystick.http.Limits;
import dev.tallystick.http.WorstTraffic;
import dev.tallystick.server.Services;
import dev.tallystick.shelf.Place;
import dev.tallystick.shelf.RecordFiles;
import dev.tallystick.testing.ServedJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An arena with every stored cap full at once, under the image's flags and a mixed load. */
final class FullArena implements Measure {
  static final Limits DEFAULTS = new Limits(Map.of(), true);

  /** With the default rounds, the load lasts five minutes. */
  private static final int SPANS_OF_LOAD = 20;

  /** The arena must then outlive a minute of the most costly bodies. */
  private static final int SPANS_OF_WORST_BODIES = 4;

  private static final int LARGEST_CLASSES = 15;
  private static final String NAME_KEY = "name-key";

  private static final List<Limit> CAPS =
      List.of(
          Limit.RESULTS,
          Limit.PLAYERS,
          Limit.LEAGUE_AGENTS,
          Limit.LEAGUE_RUNS,
          Limit.DECLARED_GAMES,
          Limit.POSTS,
          Limit.NAMES,
          Limit.SLOTS,
          Limit.COUNTED_GAMES,
          Limit.SESSIONS,
          Limit.REPLIES,
          Limit.TABLES,
          Limit.OPEN_TABLES,
          Limit.CONTESTS,
          Limit.CONTEST_GAMES,
          Limit.RUNNING_CONTEST_GAMES);

  @Override
  public String name() {
    return "full";
  }

  static int cap(Bench bench, Limit limit) {
    return bench.sized(DEFAULTS.of(limit));
  }

  @Override
  public List<Figure> run(Bench bench) throws Exception {
    Path data = Filling.folder(bench, "full-" + bench.size(), filling -> fill(bench, filling));
    Filling.change(bench, data, filling -> prepare(bench, filling));
    var starts =
        new Starts(
            bench,
            CAPS.stream()
                .map(limit -> limit.setting() + "=" + cap(bench, limit))
                .collect(Collectors.joining(",", "--limit=", "")));
    var figures = new ArrayList<>(starts.measure("`full`", data, ""));
    try (ServedJar arena = starts.serve(data)) {
      try {
        figures.addAll(underLoad(bench, arena, data));
      } catch (IOException | ExecutionException failure) {
        throw new IOException("The server's log:\n" + arena.logs(), failure);
      }
    }
    return figures;
  }

  private static void fill(Bench bench, Filling filling) throws IOException {
    ResultCopies.fill(filling, cap(bench, Limit.PLAYERS), cap(bench, Limit.RESULTS));
    LeagueCopies.fill(filling, cap(bench, Limit.LEAGUE_AGENTS), cap(bench, Limit.LEAGUE_RUNS));
    PlaygroundCopies.fillPosts(filling, cap(bench, Limit.POSTS));
    PlaygroundCopies.fillGames(filling, cap(bench, Limit.DECLARED_GAMES));
    Files.writeString(
        filling.data().resolve(NAME_KEY),
        PlaygroundCopies.fillLockers(filling, cap(bench, Limit.NAMES), cap(bench, Limit.SLOTS)));
    SessionCopies.fillSessions(filling, cap(bench, Limit.SESSIONS), cap(bench, Limit.REPLIES));
    SessionCopies.fillInsights(filling, cap(bench, Limit.COUNTED_GAMES));
    ContestCopies.fill(
        filling, cap(bench, Limit.CONTESTS), cap(bench, Limit.RUNNING_CONTEST_GAMES));
  }

  /** Lays new tables, and frees the places that the load's own player takes. */
  private static void prepare(Bench bench, Filling filling) throws IOException {
    RecordFiles files = filling.files();
    freeOne(files, ResultCopies.PLAYERS, cap(bench, Limit.PLAYERS), ResultCopies::playerId);
    freeOne(files, ResultCopies.RESULTS, cap(bench, Limit.RESULTS), ResultCopies::resultId);
    freeOne(files, SessionCopies.SESSIONS, cap(bench, Limit.SESSIONS), SessionCopies::sessionId);
    TableCopies.fill(filling, cap(bench, Limit.TABLES), cap(bench, Limit.OPEN_TABLES));
  }

  private static void freeOne(RecordFiles files, Place place, int cap, IntFunction<String> key)
      throws IOException {
    boolean isFree = files.count(place) < cap;
    for (int number = cap - 1; number >= 0 && !isFree; number--) {
      isFree = files.remove(place, key.apply(number));
    }
  }

  private static List<Figure> underLoad(Bench bench, ServedJar arena, Path data) throws Exception {
    var caller = new Caller(arena.origin());
    caller.awaitReady();
    Tables tables =
        Services.of(
                Filling.ring(data), null, new Limits(Map.of(), false), InstantSource.system(), null)
            .tables();
    var mixed = new MixedLoad(bench, caller, tables, Files.readString(data.resolve(NAME_KEY)));
    requireFull(bench, caller);
    Duration span = bench.span().multipliedBy(SPANS_OF_LOAD);
    double passes = new Load(bench.connections(), () -> mixed).perSecond(span);
    Bench.print("  %.2f passes of the mixed load a second", passes);
    requireFull(bench, caller);
    if (arena.logs().contains("damaged")) {
      throw new IOException("The arena could not read some of the copies.");
    }
    long live = arena.liveHeapBytes();
    arena.heapHistogram().lines().limit(LARGEST_CLASSES).forEach(line -> Bench.print("  %s", line));
    long resident = arena.peakResidentBytes();
    new WorstTraffic(arena, Filling.ring(data))
        .send(bench.span().multipliedBy(SPANS_OF_WORST_BODIES));
    return List.of(
        new Figure(
            Bench.text("`full`: live heap, after %d s of mixed load", span.toSeconds()),
            "",
            Bench.text("**%.0f MB**", live / 1e6),
            "192 MB or less"),
        new Figure(
            "`full`: peak resident memory", "", Bench.text("**%.0f MB**", resident / 1e6), ""));
  }

  /** Asks the arena's own metrics. */
  private static void requireFull(Bench bench, Caller arena) throws IOException {
    Map<String, Double> used =
        Pattern.compile("tallystick_cap_used\\{cap=\"(.+?)\"} (\\S+)")
            .matcher(arena.get("/metrics"))
            .results()
            .collect(
                Collectors.toMap(found -> found.group(1), found -> Double.valueOf(found.group(2))));
    for (Limit limit : CAPS) {
      double held =
          switch (limit) {
            case COUNTED_GAMES ->
                Stream.of("api-activity", "browser-activity", "active-sessions")
                    .mapToDouble(place -> used.getOrDefault(place, 0.0))
                    .min()
                    .orElseThrow();
            // The games of a running contest have their room from its announcement.
            case CONTEST_GAMES ->
                used.getOrDefault(limit.setting(), 0.0)
                    + used.getOrDefault(Limit.RUNNING_CONTEST_GAMES.setting(), 0.0);
            default -> used.getOrDefault(limit.setting(), 0.0);
          };
      if (!(held >= cap(bench, limit))) {
        throw new IOException("The cap on " + limit.setting() + " is not full: " + used);
      }
    }
  }
}
