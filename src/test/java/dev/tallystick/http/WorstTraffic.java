package dev.tallystick.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.http.WorstBodies.Route;
import dev.tallystick.signing.KeyRing;
import dev.tallystick.testing.Client;
import dev.tallystick.testing.FullStandings;
import dev.tallystick.testing.ServedJar;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/** Many clients that send the {@link WorstBodies} to a server, while one more has tapes scored. */
public final class WorstTraffic {
  private static final int CLIENTS = 32;
  private static final int NO_REPLY = 0;

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Map<Integer, Integer> statuses = new ConcurrentSkipListMap<>();
  private final ServedJar server;
  private final Client player;
  private final String longest;
  private final WorstBodies bodies;

  public WorstTraffic(ServedJar server, KeyRing ring) {
    this.server = server;
    player = new Client(server.origin().toString());
    String wide = "Ω" + "x".repeat(110);
    longest =
        FullStandings.like(
            FullStandings.receipt(player, Map.of("name", wide, "model", wide, "sentBy", wide)),
            ring);
    bodies =
        new WorstBodies(
            FullStandings.like(FullStandings.receipt(player, Map.of("name", "a")), ring), longest);
  }

  /** Gives the number of replies with each status. It fails if a tape is not scored. */
  public Map<Integer, Integer> send(Duration length) throws Exception {
    var clients = Executors.newFixedThreadPool(CLIENTS);
    try {
      Instant end = Instant.now().plus(length);
      var sending =
          IntStream.range(0, CLIENTS)
              .mapToObj(seed -> clients.submit(() -> sendUntil(end, new SplittableRandom(seed))))
              .toList();
      int scored = 0;
      while (!sending.stream().allMatch(Future::isDone)) {
        assertThat(server.logs()).doesNotContain(OutOfMemoryError.class.getName());
        FullStandings.receipt(player, Map.of("name", "a"));
        scored++;
        Thread.sleep(100);
      }
      for (Future<?> client : sending) {
        client.get();
      }
      System.out.printf(
          "%d tapes were scored beside these replies, by status: %s%n", scored, statuses);
      return statuses;
    } finally {
      clients.shutdownNow();
    }
  }

  int sendLongestStatement(Route route) throws InterruptedException {
    return post(route, WorstBodies.body(route, longest, "[]"));
  }

  private Void sendUntil(Instant end, SplittableRandom random) throws InterruptedException {
    while (Instant.now().isBefore(end)) {
      Route route = WorstBodies.ROUTES.get(random.nextInt(WorstBodies.ROUTES.size()));
      byte[] body = bodies.body(route, random.nextInt(bodies.kinds()), random.nextLong());
      statuses.merge(post(route, body), 1, Integer::sum);
    }
    return null;
  }

  private int post(Route route, byte[] body) throws InterruptedException {
    var request =
        HttpRequest.newBuilder(server.origin().resolve(route.path()))
            .timeout(Duration.ofMinutes(1))
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofByteArray(body));
    route.headers().forEach(request::header);
    try {
      return http.send(request.build(), HttpResponse.BodyHandlers.discarding()).statusCode();
    } catch (IOException cutOff) {
      return NO_REPLY;
    }
  }
}
