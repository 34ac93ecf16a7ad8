package dev.tallystick.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.testing.Answer;
import dev.tallystick.testing.Client;
import dev.tallystick.testing.Member;
import dev.tallystick.testing.Ran;
import dev.tallystick.testing.Seat;
import dev.tallystick.testing.ServedJar;
import dev.tallystick.testing.Tools;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Accounts and results through a kill, a deletion and a restore. */
class StewardshipIT {
  private static final int CLIENTS = 8;

  @TempDir Path folder;

  private ServedJar serve(String data) throws Exception {
    return ServedJar.in(folder).serve("--data=" + data, "--no-rate-limits");
  }

  private static Client guestOf(ServedJar arena) {
    return new Client(arena.origin().toString());
  }

  private List<Path> filesIn(String part) throws IOException {
    try (Stream<Path> paths = Files.walk(folder.resolve(part))) {
      return paths.filter(Files::isRegularFile).toList();
    }
  }

  private String everyFile() throws IOException {
    var text = new StringBuilder();
    for (Path file : filesIn("data")) {
      text.append(file).append(Files.readString(file));
    }
    return text.toString();
  }

  private static List<String> leaderboard(Client guest) {
    return guest
        .get("/api/leaderboard?game=birb-flight")
        .ok()
        .get("entries")
        .findValuesAsText("id");
  }

  @Test
  void noAcknowledgedAccountOrResultIsLostToAKill() throws Exception {
    var members = new ConcurrentLinkedQueue<Member>();
    var results = new ConcurrentHashMap<String, Member>();
    try (ServedJar arena = serve("data")) {
      var enough = new CountDownLatch(40);
      var names = new AtomicInteger();
      Callable<Void> client =
          () -> {
            while (true) {
              Member member = Member.enrol(guestOf(arena), "Player " + names.incrementAndGet());
              members.add(member);
              results.put(member.publish(guestOf(arena)), member);
              enough.countDown();
            }
          };
      ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
      List<Future<Void>> clients =
          Stream.generate(() -> threads.submit(client)).limit(CLIENTS).toList();
      threads.shutdown();
      boolean loaded = enough.await(2, TimeUnit.MINUTES);
      arena.kill();
      for (Future<Void> cutOff : clients) {
        assertThatThrownBy(cutOff::get).hasCauseInstanceOf(UncheckedIOException.class);
      }
      assertThat(loaded).isTrue();
    }

    try (ServedJar arena = serve("data")) {
      Client guest = guestOf(arena);
      for (Member member : members) {
        assertThat(member.profile(guest).ok().get("name").asText()).isEqualTo(member.name());
      }
      results.forEach(
          (id, owner) ->
              assertThat(guest.get("/api/results/" + id).ok().at("/entry/playerId").asText())
                  .isEqualTo(owner.id()));
      assertThat(arena.logs()).doesNotContain("damaged");
    }
  }

  /** A pipe in place of one of the player's records holds the deletion there until the kill. */
  @ParameterizedTest
  @ValueSource(strings = {"data/shelf/results", "data/sessions/sessions"})
  void aDeletionCutShortByAKillFinishesOnRetry(String heldIn) throws Exception {
    String mkfifo = Tools.require("mkfifo").toString();
    Member ada;
    Map<String, JsonNode> played;
    String bystanders;
    try (ServedJar arena = serve("data")) {
      Client guest = guestOf(arena);
      ada = Member.enrol(guest, "Ada Unmistakable");
      played = ada.play(guest);
      ada.publish(guest, played).expect(201);
      ada.publish(guest);
      new Seat(guest.bearing(ada.token()), "signal-hunter", Map.of()).move("pulse:0,0");
      Path record = filesIn(heldIn).get(0);
      bystanders = Member.enrol(guest, "Bo").publish(guest);

      Path aside = Files.move(record, folder.resolve("aside"));
      assertThat(Ran.of(new ProcessBuilder(mkfifo, record.toString())).exit()).isZero();
      CompletableFuture<Answer> deletion = CompletableFuture.supplyAsync(() -> ada.delete(guest));
      await(folder.resolve("data/shelf/tombstones/" + ada.id()));
      // Opening a pipe to write returns only once the server has it open to read.
      try (OutputStream reached =
          CompletableFuture.supplyAsync(() -> writeTo(record)).get(1, TimeUnit.MINUTES)) {
        arena.kill();
      }
      assertThatThrownBy(deletion::join).hasCauseInstanceOf(UncheckedIOException.class);
      Files.move(aside, record, StandardCopyOption.REPLACE_EXISTING);
    }
    assertThat(everyFile()).contains("Unmistakable", "sessions/sessions/");

    try (ServedJar arena = serve("data")) {
      Client guest = guestOf(arena);
      assertThat(leaderboard(guest)).containsExactly(bystanders);
      ada.profile(guest).refused(404, "unknown_player");

      ada.delete(guest).ok();

      ada.publish(guest, played).refused(401, "invalid_player_token");
      assertThat(everyFile())
          .doesNotContain("Unmistakable", "sessions/sessions/")
          .containsOnlyOnce(ada.id());
      assertThat(filesIn("data/shelf/results"))
          .singleElement()
          .satisfies(file -> assertThat(file).hasFileName(bystanders));
    }
  }

  private static OutputStream writeTo(Path pipe) {
    try {
      return Files.newOutputStream(pipe, StandardOpenOption.WRITE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void await(Path file) throws InterruptedException {
    Instant deadline = Instant.now().plusSeconds(60);
    while (Files.notExists(file) && Instant.now().isBefore(deadline)) {
      Thread.sleep(5);
    }
    assertThat(file).exists();
  }

  @Test
  void aBackupRestoresTheArenaAsItWasWithoutItsSessions() throws Exception {
    Member ada;
    String backedUp;
    Map<String, Object> game;
    try (ServedJar arena = serve("data")) {
      Client guest = guestOf(arena);
      ada = Member.enrol(guest, "Ada");
      backedUp = ada.publish(guest);
      game = Map.of("stateToken", new Seat(guest, "signal-hunter", Map.of()).token());
      Ran blocked =
          Ran.of(
              ServedJar.in(folder)
                  .tallystick(
                      "admin",
                      "take-down-name",
                      "--data=data",
                      "--server=" + arena.origin(),
                      "Spam"));
      assertThat(blocked.exit()).as(blocked.err()).isZero();

      for (Path file : filesIn("data")) {
        Path inside = folder.resolve("data").relativize(file);
        if (!inside.startsWith("sessions")) {
          Path copy = folder.resolve("restored").resolve(inside);
          Files.createDirectories(copy.getParent());
          Files.copy(file, copy);
        }
      }
      Member.enrol(guest, "Later").publish(guest);
      ada.delete(guest).ok();
    }

    try (ServedJar arena = serve("restored")) {
      Client guest = guestOf(arena);
      assertThat(leaderboard(guest)).containsExactly(backedUp);
      assertThat(guest.get("/api/results/" + backedUp).ok().get("frames")).isNotEmpty();
      assertThat(ada.profile(guest).ok().get("name").asText()).isEqualTo("Ada");
      ada.publish(guest);
      guest.post("/api/players", Map.of("name", "Spam")).refused(403, "name_blocked");
      guest.post("/api/games/signal-hunter/state", game).refused(410, "session_gone");
    }
  }
}
