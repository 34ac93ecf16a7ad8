package dev.tallystick.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.catalog.Catalog;
import dev.tallystick.cli.Services;
import dev.tallystick.game.Options;
import dev.tallystick.game.SoloGame;
import dev.tallystick.http.Limits;
import dev.tallystick.play.Sessions;
import dev.tallystick.play.Start;
import dev.tallystick.play.Turn;
import dev.tallystick.player.Player;
import dev.tallystick.player.Players;
import dev.tallystick.receipt.Agent;
import dev.tallystick.receipt.VerifiedReceipt;
import dev.tallystick.shelf.FolderStore;
import dev.tallystick.signing.Json;
import dev.tallystick.signing.KeyRing;
import dev.tallystick.testing.Bots;
import dev.tallystick.testing.ServedJar;
import dev.tallystick.testing.TestClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An arena with 100,000 published results against one with 10,000. */
final class ManyResults implements Measure {
  private static final int FEW = 10_000;
  private static final int MANY = 100_000;
  private static final int DAYS = 50;
  private static final int RESULTS_A_PLAYER = 100;
  private static final int WRITERS = 8;
  private static final List<String> GAMES =
      List.of("birb-flight", "circuit-garden", "signal-hunter");

  @Override
  public String name() {
    return "results";
  }

  @Override
  public void run(Bench bench) throws Exception {
    Path few = fill(FEW);
    Path many = fill(MANY);
    readEveryFile(many);
    long launched = System.nanoTime();
    try (ServedJar large = serve(many)) {
      double listening = (System.nanoTime() - launched) / 1e9;
      Map<String, String> largeReads = reads(large);
      double startUp = (System.nanoTime() - launched) / 1e9;
      Bench.print(
          "%s: listening after %.1f s, first leaderboard after %.1f s, heap %.0f MB",
          name(), listening, startUp, large.liveHeapBytes() / 1e6);
      try (ServedJar small = serve(few)) {
        for (Map.Entry<String, String> read : reads(small).entrySet()) {
          compare(
              bench, read.getKey(), small, read.getValue(), large, largeReads.get(read.getKey()));
        }
      }
    }
  }

  /** Brings the folder into the disk cache. */
  private static void readEveryFile(Path data) throws IOException {
    try (Stream<Path> paths = Files.walk(data)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        Files.readAllBytes(file);
      }
    }
  }

  private static ServedJar serve(Path data) throws Exception {
    return Bench.in(data).serve("--data", data.toString(), "--no-rate-limits");
  }

  /** The path of each kind of read. The rank is that of a result from the hundredth place. */
  private static Map<String, String> reads(ServedJar arena) throws IOException {
    String leaderboard = "/api/leaderboard?game=" + GAMES.get(0);
    try (var connection = new Connection(arena.origin())) {
      JsonNode hundredth = Json.parse(connection.get(leaderboard)).get("entries").get(99);
      return new TreeMap<>(
          Map.of(
              "leaderboard", leaderboard,
              "rank", "/api/results/" + hundredth.get("id").asText() + "/badge",
              "profile", "/api/players/" + hundredth.get("playerId").asText()));
    }
  }

  private static void compare(
      Bench bench,
      String read,
      ServedJar small,
      String smallPath,
      ServedJar large,
      String largePath)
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
    double base = Bench.median(fewNanos, Long::doubleValue);
    double grown = Bench.median(manyNanos, Long::doubleValue);
    Bench.print(
        "  %s: %.0f microseconds against %.0f, ratio %.2f",
        read, grown / 1e3, base / 1e3, grown / base);
  }

  private static long time(Connection arena, String path) throws IOException {
    long sent = System.nanoTime();
    arena.get(path);
    return System.nanoTime() - sent;
  }

  /** A data folder of random games, each played and published through the arena's own services. */
  private static Path fill(int results) throws Exception {
    Path data = Bench.newFolder();
    KeyRing ring = KeyRing.generate();
    Files.writeString(data.resolve("keys.json"), ring.write());
    var clock = new TestClock(Instant.now().minus(Duration.ofDays(DAYS)).toString());
    var writers = new ForkJoinPool(WRITERS);
    try (var store = FolderStore.open(data)) {
      Services arena = Services.of(ring, store, new Limits(Map.of(), false), clock, null);
      List<Players.Enrolled> players =
          IntStream.range(0, results / RESULTS_A_PLAYER)
              .mapToObj(number -> arena.players().enrol("Player " + number, Player.AI, ""))
              .toList();
      for (int day = 0; day < DAYS; day++) {
        IntStream numbers = IntStream.range(day * results / DAYS, (day + 1) * results / DAYS);
        writers
            .submit(
                () ->
                    numbers
                        .parallel()
                        .forEach(
                            number ->
                                publish(
                                    arena, players.get(number % players.size()).player(), number)))
            .get();
        clock.advance(Duration.ofDays(1));
      }
      arena.shelf().sweep();
    } finally {
      writers.shutdown();
    }
    return data;
  }

  private static void publish(Services arena, Player player, int number) {
    SoloGame<?, ?> game = Catalog.solo(GAMES.get(number % GAMES.size()));
    Sessions sessions = arena.sessions();
    Turn start =
        sessions.start(
            new Start(
                game,
                Options.defaults(game),
                sessions.seeds().draw(),
                player.playingAs(Agent.ANONYMOUS),
                Duration.ofMinutes(1),
                false,
                ""));
    Turn end = sessions.move(start.session(), Bots.random(start.run(), "game " + number).actions());
    arena.results().publish(VerifiedReceipt.of(end.receipt()), player);
  }
}
