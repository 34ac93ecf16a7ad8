package dev.tallystick.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.tallystick.game.Sha256;
import dev.tallystick.signing.Json;
import dev.tallystick.signing.Statement;
import dev.tallystick.testing.Ran;
import dev.tallystick.testing.Seat;
import dev.tallystick.testing.TestArena;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StandingsCommandTest {
  @AutoClose private final TestArena arena = new TestArena("--shelf", "none");
  @TempDir Path folder;

  private static String receipt(TestArena from, String name, String tape) {
    return from.client()
        .post(Visitor.PACKET_RUN + "/submit", Map.of("agent", name, "actions", tape))
        .ok()
        .get("receipt")
        .asText();
  }

  private String delivery(String name) {
    return receipt(arena, name, Visitor.DELIVERY);
  }

  private String resigned(String receipt, Consumer<ObjectNode> change) {
    var payload = (ObjectNode) Statement.read(receipt).payload().orElseThrow();
    change.accept(payload);
    return Statement.sign(arena.ring().keys().get(0), "receipt", payload);
  }

  private void save(String file, String... lines) throws IOException {
    Files.write(folder.resolve(file), List.of(lines));
  }

  private Ran standings(String... flags) {
    return Ran.tallystick(
        Stream.concat(
                Stream.of(
                    "standings", "--key=" + arena.ring().keys().get(0).kid(), folder.toString()),
                Stream.of(flags))
            .toArray(String[]::new));
  }

  private static JsonNode json(Ran ran) throws IOException {
    return Json.mapper().readTree(ran.out());
  }

  private static List<JsonNode> csv(Ran ran) throws IOException {
    return new CsvMapper()
        .readerFor(JsonNode.class)
        .with(CsvSchema.emptySchema().withHeader())
        .<JsonNode>readValues(ran.out())
        .readAll();
  }

  @Test
  void receiptsAndStandingsGiveTheViewsOfTheApi() throws IOException {
    String flight =
        new Seat(arena.client(), "birb-flight", Map.of("agent", "Ada"))
            .finish()
            .get("receipt")
            .asText();
    List<String> all = List.of(delivery("Ada"), delivery("Bo"), receipt(arena, "Cy", "U"), flight);
    save(
        "a.json",
        arena.client().post("/api/standings", Map.of("receipts", all.subList(0, 3))).body());
    save("b.txt", all.get(3), all.get(0), all.get(3));
    JsonNode api = arena.client().post("/api/standings", Map.of("receipts", all)).ok();

    assertThat(json(standings("--format=json")).get("leaderboards"))
        .hasSize(2)
        .isEqualTo(api.get("leaderboards"));
    assertThat(json(standings("--format=json", "--profiles")).get("profiles"))
        .hasSize(3)
        .isEqualTo(api.get("profiles"));
    assertThat(csv(standings("--format=csv", "--game=Packet-Run")))
        .map(row -> row.get("rank").asText() + " " + row.get("name").asText())
        .containsExactlyInAnyOrder("1 Ada", "1 Bo", "3 Cy");
    assertThat(standings("--profiles", "--game=birb-flight").out())
        .hasLineCount(2)
        .containsPattern("birb-flight +1 +1 +30 +- +Ada");
    Ran table = standings();
    assertThat(table.exit()).isZero();
    assertThat(table.out())
        .contains("packet-run, rules 1, classic board ab606a16, no-secrets")
        .containsPattern("1 +132 +won +14 +2026-03-14 +- +Bo");
  }

  @Test
  void aForgedOrForeignReceiptIsNamedAndLeftOut() throws IOException {
    String[] own = delivery("Ada").split("\\.", -1);
    String forged = own[0] + "." + delivery("Forger").split("\\.", -1)[1] + "." + own[2];
    try (var other = new TestArena("--shelf", "none")) {
      save("all.txt", delivery("Ada"), forged, receipt(other, "Stranger", "U"));
    }
    Ran ran = standings("--format=json");
    assertThat(ran.exit()).isEqualTo(1);
    assertThat(json(ran).findValuesAsText("name")).containsExactly("Ada");
    assertThat(ran.err())
        .contains("all.txt:2", "all.txt:3", "1 valid, 2 invalid")
        .doesNotContain("all.txt:1");
  }

  @Test
  void aDailyReceiptWithoutItsSeedCountsAndExits3() throws IOException {
    save(
        "daily",
        new Seat(arena.client(), "birb-flight", Map.of("mode", "daily")).finish().toString());
    Ran ran = standings();
    assertThat(ran.exit()).isEqualTo(3);
    assertThat(ran.out()).contains("daily board, 2026-03-14", "anonymous");
    assertThat(ran.err()).contains("The seed is not in this daily receipt");
  }

  @Test
  void badInputExits2() throws IOException {
    assertThat(standings().exit()).isEqualTo(2);
    assertThat(standings("--game=pong").err()).contains("There is no game \"pong\"");
    save(
        "odd",
        resigned(
            delivery("Ada"), payload -> payload.withObjectProperty("context").put("day", "soon")));
    Ran ran = standings();
    assertThat(ran.exit()).isEqualTo(2);
    assertThat(ran.err()).contains("odd:1", "cannot be ranked");
  }

  @Test
  void namesStayText() throws IOException {
    List<String> plain = List.of("<script>", "a/b", "Zoë 🦊", "a,\"b\";c", "👩\u200d🚀");
    List<String> formulas = List.of("=1+1", "+1", "-1", "@SUM(A1)");
    save(
        "names",
        Stream.concat(plain.stream(), formulas.stream())
            .map(this::delivery)
            .toArray(String[]::new));
    String controls = "\u001b[2J\u009b\u007f\n\u202e";
    save(
        "controls",
        resigned(
            delivery("Eve"), payload -> payload.withObject("/agents/0").put("name", controls)));

    for (String view : List.of("--game=packet-run", "--profiles")) {
      assertThat(csv(standings("--format=csv", view)))
          .map(row -> row.get("name").asText())
          .hasSize(10)
          .containsAll(plain)
          .contains("'=1+1", "'+1", "'-1", "'@SUM(A1)");
      assertThat(json(standings("--format=json", view)).findValuesAsText("name"))
          .containsAll(plain)
          .containsAll(formulas)
          .contains(controls);
      assertThat(standings(view).out()).contains(plain).contains(formulas);
      for (String format : List.of("table", "json", "csv")) {
        assertThat(standings("--format=" + format, view).out())
            .doesNotContain("\u001b", "\u009b", "\u007f", "\u202e");
      }
    }
  }

  @Test
  void theCommandTakesMoreEntriesThanOneStatementHolds() throws IOException {
    var entry =
        (ObjectNode)
            Statement.read(
                    arena
                        .client()
                        .post("/api/standings", Map.of("receipts", List.of(delivery("Ada"))))
                        .ok()
                        .get("standings")
                        .asText())
                .payload()
                .orElseThrow()
                .at("/entries/0");
    for (int first : List.of(0, 1000)) {
      List<ObjectNode> entries =
          IntStream.range(first, first + 2000)
              .mapToObj(id -> entry.deepCopy().put("id", "%032x".formatted(id)))
              .toList();
      save(
          "from-" + first,
          Statement.sign(
              arena.ring().keys().get(0),
              "standings",
              Map.of("v", 1, "entries", entries, "checksum", Sha256.hex(Json.canonical(entries)))));
    }
    assertThat(standings("--profiles").out()).containsPattern("packet-run +3000 +3000 +132");
  }
}
