package dev.tallystick.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tallystick.proof.log.Checkpoint;
import dev.tallystick.proof.log.Facts;
import dev.tallystick.proof.log.Merkle;
import dev.tallystick.proof.log.SignedCheckpoint;
import dev.tallystick.proof.log.Tile;
import dev.tallystick.signing.Json;
import dev.tallystick.signing.KeyRing;
import dev.tallystick.signing.Statement;
import dev.tallystick.testing.Await;
import dev.tallystick.testing.Client;
import dev.tallystick.testing.Member;
import dev.tallystick.testing.Ran;
import dev.tallystick.testing.Seat;
import dev.tallystick.testing.TestArena;
import dev.tallystick.testing.TestClock;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The stand-in passes on an honest arena's replies, apart from those that a test replaces. */
class AuditCommandTest {
  private static final String BOARD = "/api/leaderboard?game=birb-flight";
  private static final String NO_GRACE = "--grace-minutes=0";

  private static TestArena arena;
  private static String first;
  private static String second;

  @SuppressWarnings("ArrayRecordComponent")
  private record Reply(int status, byte[] body) {}

  private final Map<String, Reply> replaced = new ConcurrentHashMap<>();
  private volatile Consumer<ArrayNode> editRows = rows -> {};
  private volatile TestArena behind = arena;
  private HttpServer standIn;
  @TempDir private Path temp;

  @BeforeAll
  static void publish() {
    arena = new TestArena();
    Member member = Member.enrol(arena.client(), "Ada");
    first = member.publish(arena.client());
    second = member.publish(arena.client());
  }

  @AfterAll
  static void closeArena() {
    arena.close();
  }

  @BeforeEach
  void startStandIn() throws IOException {
    standIn = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    standIn.createContext("/", this::answer);
    standIn.start();
  }

  @AfterEach
  void stopStandIn() {
    standIn.stop(0);
  }

  private Reply honest(String path) throws IOException {
    var call =
        (HttpURLConnection) URI.create(behind.client().origin() + path).toURL().openConnection();
    int status = call.getResponseCode();
    try (InputStream in = status < 400 ? call.getInputStream() : call.getErrorStream()) {
      return new Reply(status, in.readAllBytes());
    }
  }

  private void answer(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().toString();
    Reply reply = replaced.containsKey(path) ? replaced.get(path) : honest(path);
    if (path.startsWith(BOARD)) {
      JsonNode board = Json.parse(reply.body());
      if (!board.path("entries").isEmpty()) {
        editRows.accept(board.withArray("entries"));
      }
      reply = new Reply(200, Json.bytes(board));
    }
    // On a kept connection, this server's separate writes wait 40 ms for each other.
    exchange.getResponseHeaders().set("Connection", "close");
    exchange.sendResponseHeaders(reply.status(), reply.body().length);
    exchange.getResponseBody().write(reply.body());
    exchange.close();
  }

  private Ran auditOf(String server, String state, String... more) {
    return Ran.tallystick(
        Stream.concat(
                Stream.of("audit", "--server", server, "--state", temp.resolve(state).toString()),
                Stream.of(more))
            .toArray(String[]::new));
  }

  private String standInUrl() {
    return "http://127.0.0.1:" + standIn.getAddress().getPort();
  }

  private Ran audit(String... more) {
    return auditOf(standInUrl(), "state", more);
  }

  private static void assertHolds(Ran ran, int size) {
    assertThat(ran.out() + ran.err())
        .contains("The arena agrees with its log, of size " + size + ".");
    assertThat(ran.exit()).isZero();
  }

  private JsonNode assertCaught(Ran ran, String sentence) throws IOException {
    assertThat(ran.out() + ran.err()).contains("Contradiction: " + sentence);
    assertThat(ran.exit()).isEqualTo(1);
    Path file = Path.of(ran.out().replaceFirst("(?s).*The evidence is in ", "").strip());
    JsonNode evidence = Json.parse(Files.readAllBytes(file));
    assertThat(evidence.findValuesAsText("sentence")).anyMatch(said -> said.startsWith(sentence));
    return evidence;
  }

  private List<String> leaves() throws IOException {
    return new ArrayList<>(Tile.lines(honest("/log/tile/entries/000.p/2").body()));
  }

  private void serveLog(List<String> leaves, KeyRing ring) {
    String origin = Checkpoint.originOf(arena.ring().newest().kid());
    String note =
        Checkpoint.of(origin, leaves.size(), Merkle.root(Tile.hashes(leaves)))
            .signedBy(ring.keys());
    replaced.put("/log/checkpoint", new Reply(200, note.getBytes(UTF_8)));
    replaced.put("/log/tile/entries/000.p/" + leaves.size(), new Reply(200, Tile.bundle(leaves)));
  }

  @Test
  void aDroppedResultIsPendingAndThenCounts() throws IOException {
    replaced.put("/api/results/" + first, honest("/api/results/" + "0".repeat(32)));
    String sentence = "Result " + first + " is logged with no removal, and is not served.";

    Ran early = audit();
    assertThat(early.out()).contains("Pending: " + sentence);
    assertThat(early.exit()).isZero();

    Path state = temp.resolve("state");
    var saved = (ObjectNode) Json.parse(Files.readAllBytes(state));
    saved.withObjectProperty("pending").put(sentence, "2026-03-14T12:00:00Z");
    Files.write(state, Json.bytes(saved));
    assertCaught(audit(), sentence);

    replaced.clear();
    assertHolds(audit(), 2);
  }

  @Test
  void aResultThatIsLeftOffItsBoardIsCaught() throws IOException {
    editRows = ArrayNode::removeAll;

    assertCaught(audit(NO_GRACE), "Result " + first + " is logged, and is left off");
  }

  @Test
  void aChangedResultIsCaughtAtOnceThoughTheArenaSignedIt() throws IOException {
    var shown = (ObjectNode) arena.client().get("/api/results/" + first).ok();
    JsonNode payload = Statement.read(shown.get("receipt").asText()).payload().orElseThrow();
    ((ObjectNode) payload.at("/agents/0")).put("name", "Eve");
    ((ObjectNode) shown.get("entry")).put("name", "Eve");
    shown.put("receipt", Statement.sign(arena.ring().newest(), "receipt", payload));
    replaced.put("/api/results/" + first, new Reply(200, Json.bytes(shown)));
    editRows = rows -> rows.forEach(row -> ((ObjectNode) row).put("score", 999_999));

    Ran ran = audit();

    assertCaught(ran, "Result " + first + " is served with other facts");
    assertCaught(ran, "Result " + second + " is ranked with other facts");
  }

  @Test
  void aRankedResultThatIsNotLoggedIsCaught() throws IOException {
    serveLog(leaves().subList(0, 1), arena.ring());

    assertCaught(audit(NO_GRACE), "Result " + second + " is ranked, and is not a live result");
  }

  @Test
  void aRemovalThatDidNotHappenIsCaught() throws IOException {
    List<String> leaves = leaves();
    leaves.add(Facts.ofRemoval(first).leaf().line());
    serveLog(leaves, arena.ring());

    assertCaught(audit(), "Result " + first + " is logged as removed, and is still served.");
  }

  @Test
  void aRewindAndAForkAreCaughtWithBothCheckpointsAndTheStateIsKept() throws IOException {
    assertHolds(audit(), 2);
    String state = Files.readString(temp.resolve("state"));
    List<String> leaves = leaves();

    serveLog(leaves.subList(0, 1), arena.ring());
    assertCaught(audit(), "The log was rewound");

    serveLog(
        List.of(leaves.get(1), leaves.get(0), Facts.ofRemoval(first).leaf().line()), arena.ring());
    JsonNode evidence = assertCaught(audit(), "The log has forked");

    assertThat(List.of(evidence.get("checkpoint"), evidence.findValue("earlier")))
        .map(note -> SignedCheckpoint.read(note.asText()))
        .allMatch(signed -> signed.signature(arena.ring().publicKeys()).passed())
        .map(signed -> signed.checkpoint().size())
        .containsExactly(3L, 2L);
    assertThat(temp.resolve("state")).hasContent(state);
  }

  @Test
  void twoAuditorsCatchASplitViewOnlyByComparing() throws IOException {
    assertHolds(auditOf(arena.client().origin(), "other"), 2);
    String compare = "--compare=" + temp.resolve("other.checkpoint");
    List<String> leaves = leaves();
    serveLog(List.of(leaves.get(1), leaves.get(0)), arena.ring());

    assertHolds(audit(), 2);
    assertCaught(audit(compare), "The log has forked: at size 2 it differs from another auditor's");
  }

  @Test
  void aCheckpointMustBeSignedByTheArenaAndFitItsLeaves() throws IOException {
    serveLog(leaves(), KeyRing.generate());
    assertCaught(audit(), "No trusted key signed the checkpoint.");

    replaced.clear();
    replaced.put("/log/tile/entries/000.p/2", new Reply(200, Tile.bundle(List.of("a", "b"))));
    assertCaught(audit(), "The leaves that the arena serves are not those of its checkpoint.");
  }

  @Test
  void aContestIsFollowedFromItsAnnouncementToItsTakedown() throws Exception {
    try (var host = new TestArena()) {
      behind = host;
      Client guest = host.client();
      JsonNode made =
          guest
              .post(
                  "/api/contests",
                  """
              {"name": "Spring Open", "entrants": [{"name": "Ada"}, {"name": "Bob"}], "closesAt": "2026-03-14T13:00:00Z",
               "events": [{"game": "minefield", "boards": 1}]}""")
              .expect(201);
      String id = made.get("contestId").asText();
      String path = "/api/contests/" + id;
      Ran open = audit();
      assertHolds(open, 1);
      assertThat(open.out()).contains("Contest " + id + " is past its close, and has no result.");

      guest
          .post(
              "/api/contests/abandon",
              Map.of("organiserKey", made.get("organiserKey"), "reason", "Rain."))
          .ok();
      for (int turn = 0; turn < 100 && !guest.get(path).ok().has("result"); turn++) {
        host.runFor(Duration.ofSeconds(1));
      }
      // The director stores a result first, and logs it a moment later.
      Await.until(
          "the result is logged",
          () -> guest.get("/api/log/facts?kind=contest-result&id=" + id).status() == 200);
      assertHolds(audit(), 2);
      Reply closed = honest(path);
      var unsaid = (ObjectNode) Json.parse(closed.body());
      replaced.put(path, new Reply(200, Json.bytes(unsaid.without("result"))));
      assertCaught(audit(), "Contest " + id + " is not served with the result that was logged.");

      replaced.clear();
      host.services().contests().takeDown(id);
      assertHolds(audit(), 3);
      guest.get("/api/log/facts?id=" + id).refused(404, "removed");
      guest.get("/api/log/facts?kind=contest-result&id=" + id).refused(404, "removed");
      replaced.put(path, closed);
      assertCaught(audit(), "Contest " + id + " is logged as removed, and is still served.");
    }
  }

  @Test
  void badCallsAndAnArenaWithNoLogAreNotContradictions() throws IOException {
    Path notes = Files.writeString(temp.resolve("notes"), "{\"v\":1}");
    assertThat(auditOf(standInUrl(), "notes").exit()).isEqualTo(2);
    assertThat(notes).hasContent("{\"v\":1}");
    assertThat(audit("--compare=" + notes).exit()).isEqualTo(2);
    assertThat(auditOf(standInUrl(), "absent/state").exit()).isEqualTo(2);
    try (var bare = new TestArena("--shelf", "none")) {
      Ran ran = auditOf(bare.client().origin(), "state");
      assertThat(ran.err()).contains("serves no log");
      assertThat(ran.exit()).isEqualTo(3);
    }
    standIn.stop(0);
    assertThat(audit().exit()).isEqualTo(3);
  }

  @Test
  void anHonestArenaPassesThroughAWithdrawalADeletedPlayerAndAKeyRotation() throws IOException {
    var clock = new TestClock("2026-03-14T12:00:00Z");
    KeyRing ring = KeyRing.generate();
    String data = Files.createDirectory(temp.resolve("data")).toString();
    Member ada;
    try (var before = new TestArena(ring, clock, "--data", data)) {
      Client guest = before.client();
      assertHolds(auditOf(guest.origin(), "state"), 0);
      ada = Member.enrol(guest, "Ada");
      Member bob = Member.enrol(guest, "Bob");
      String withdrawn = ada.publish(guest);
      String orphan = bob.publish(guest);
      JsonNode daily =
          new Seat(guest.bearing(ada.token()), "birb-flight", Map.of("mode", "daily")).finish();
      ada.publish(guest, Map.of("receipt", daily.get("receipt"))).expect(201);
      assertHolds(auditOf(guest.origin(), "state"), 3);

      guest.bearing(ada.token()).send("DELETE", "/api/results/" + withdrawn, null);
      bob.delete(guest);
      Ran ran = auditOf(guest.origin(), "state");
      assertHolds(ran, 5);
      assertThat(ran.out()).contains("Removed: " + withdrawn, "Removed: " + orphan);
    }
    LocalDate today = LocalDate.parse("2026-03-14");
    KeyRing rotated = ring.rotate(today.plusDays(1), today);
    clock.advance(Duration.ofDays(2));
    try (var after = new TestArena(rotated, clock, "--data", data)) {
      Client guest = after.client();
      Map<String, JsonNode> played = ada.play(guest);
      String id = ada.publish(guest, played).expect(201).get("resultId").asText();
      Ran ran = auditOf(guest.origin(), "state");
      assertHolds(ran, 6);
      assertThat(ran.out())
          .contains(rotated.newest().kid(), "extends the saved checkpoint, of size 5");

      Path receipt = Files.writeString(temp.resolve("r.jws"), played.get("receipt").asText());
      Files.writeString(temp.resolve("r.tlog-proof"), guest.get("/api/log/proof?id=" + id).body());
      assertThat(
              Ran.tallystick(
                      "verify",
                      "--require-log",
                      "--key",
                      rotated.newest().kid(),
                      receipt.toString())
                  .out())
          .startsWith("valid")
          .contains("Logged at index 5 of a log of 6.");
    }
  }
}
