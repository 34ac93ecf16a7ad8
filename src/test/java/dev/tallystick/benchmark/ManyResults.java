package dev.tallystick.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.arena.players.Player;
import dev.tallystick.arena.sessions.Sessions;
import dev.tallystick.arena.sessions.Start;
import dev.tallystick.arena.sessions.Turn;
import dev.tallystick.game.Options;
import dev.tallystick.game.SoloGame;
import dev.tallystick.proof.receipt.Agent;
import dev.tallystick.proof.receipt.Issued;
import dev.tallystick.server.Services;
import dev.tallystick.signing.Json;
import dev.tallystick.testing.Bots;
import dev.tallystick.testing.ServedJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * An arena with 200,000 published results: how it starts, and its reads against one with 20,000.
 */
final class ManyResults implements Measure {
  private static final int FEW = 20_000;
  private static final int MANY = 200_000;
  private static final List<String> GAMES =
      List.of("birb-flight", "circuit-garden", "signal-hunter");

  @Override
  public String name() {
    return "results";
  }

  @Override
  public List<Figure> run(Bench bench) throws Exception {
    Path few = fill(bench, bench.sized(FEW));
    Path many = fill(bench, bench.sized(MANY));
    readEveryFile(many);
    var starts = new Starts(bench);
    var figures =
        new ArrayList<>(
            starts.measure(
                Bench.text("`results`, with %,d", bench.sized(MANY)), many, "3 or less"));
    try (ServedJar large = starts.serve(many)) {
      Map<String, String> largeReads = reads(large);
      figures.add(
          new Figure(
              "`results`: live heap",
              "",
              Bench.text("**%.0f MB**", large.liveHeapBytes() / 1e6),
              "256 MB or less"));
      try (ServedJar small = starts.serve(few)) {
        for (Map.Entry<String, String> read : reads(small).entrySet()) {
          figures.add(
              new Figure(
                  "`results`: a " + read.getKey(),
                  Bench.text("the same with %,d", bench.sized(FEW)),
                  compare(bench, small, read.getValue(), large, largeReads.get(read.getKey())),
                  "2 or less"));
        }
      }
    }
    return figures;
  }

  /** Brings the folder into the disk cache. */
  private static void readEveryFile(Path data) throws IOException {
    try (Stream<Path> paths = Files.walk(data)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        Files.readAllBytes(file);
      }
    }
  }

  /**
   * The path of each kind of read. The rank is that of a result from the hundredth place, or the
   * last.
   */
  private static Map<String, String> reads(ServedJar arena) throws IOException {
    String leaderboard = "/api/leaderboard?game=" + GAMES.get(0);
    try (var connection = new Connection(arena.origin())) {
      JsonNode entries = Json.parse(connection.get(leaderboard)).get("entries");
      JsonNode hundredth = entries.get(Math.min(100, entries.size()) - 1);
      return new TreeMap<>(
          Map.of(
              "leaderboard", leaderboard,
              "rank", "/api/results/" + hundredth.get("id").asText() + "/badge",
              "profile", "/api/players/" + hundredth.get("playerId").asText()));
    }
  }

  private static String compare(
      Bench bench, ServedJar small, String smallPath, ServedJar large, String largePath)
      throws IOException {
    var fewNanos = new ArrayList<Long>();
    var manyNanos = new ArrayList<Long>();
    try (var few = new Connection(small.origin());
        var many = new Connection(large.origin())) {
      for (Duration span : List.of(bench.warmUp().dividedBy(3), bench.round())) {
        fewNanos.clear();
        manyNanos.clear();
        long deadline = System.nanoTime() + span.toNanos();
        do {
          fewNanos.add(time(few, smallPath));
          manyNanos.add(time(many, largePath));
        } while (System.nanoTime() - deadline < 0);
      }
    }
    return Bench.times(
        Bench.median(manyNanos, Long::doubleValue), Bench.median(fewNanos, Long::doubleValue));
  }

  private static long time(Connection arena, String path) throws IOException {
    long sent = System.nanoTime();
    arena.get(path);
    return System.nanoTime() - sent;
  }

  private static Path fill(Bench bench, int results) throws Exception {
    return Filling.folder(
        bench, "results-" + results, filling -> ResultCopies.fill(filling, results, results));
  }

  /** The receipt of one random game. */
  static Issued play(Services arena, Player player, int number) {
    Turn start = begin(arena, player, GAMES.get(number % GAMES.size()));
    Turn end =
        arena
            .sessions()
            .move(start.session(), Bots.random(start.run(), "game " + number).actions());
    return end.receipt();
  }

  /** Starts a player's game on a drawn board. */
  static Turn begin(Services arena, Player player, String gameId) {
    SoloGame<?, ?> game = arena.catalog().solo(gameId);
    Sessions sessions = arena.sessions();
    return sessions.start(
        new Start(
            game,
            Options.defaults(game),
            sessions.seeds().draw(),
            player.playingAs(Agent.ANONYMOUS),
            Duration.ofHours(1),
            false,
            ""));
  }
}
