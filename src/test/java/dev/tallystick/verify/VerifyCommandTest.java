package dev.tallystick.verify;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tallystick.signing.Json;
import dev.tallystick.signing.KeyRing;
import dev.tallystick.signing.Statement;
import dev.tallystick.testing.Ran;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VerifyCommandTest {
  @TempDir Path folder;
  private String receipt;

  @BeforeEach
  void readReceipt() throws IOException {
    receipt = Vectors.text("valid-packet-run.jws");
  }

  private String save(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private Ran verify(String text) throws IOException {
    return Ran.tallystick("verify", "--keys", Vectors.JWKS, save("saved", text));
  }

  private Ran verifyFolder() {
    return Ran.tallystick("verify", "--keys", Vectors.JWKS, folder.toString());
  }

  private ObjectNode reply() throws IOException {
    Report report = Verifier.trusting(Vectors.kid()).verify(receipt);
    ObjectNode reply = report.payload().get("match").deepCopy();
    reply.set("frames", Json.tree(report.run().frames()));
    reply.set("view", Json.tree(report.run().view()));
    reply.set("result", reply.at("/results/0"));
    reply.putObject("agent").put("name", "example");
    return reply
        .put("picture", report.run().view().picture())
        .put("score", 132.0)
        .put("status", "won")
        .put("seed", "classic")
        .put("note", "no claim {")
        .put("receipt", receipt)
        .put("watchUrl", "https://arena.example/watch#" + receipt);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@",
        "@\n",
        "\r\n @\r\n\r\n",
        "\uFEFF@",
        "\"@\"",
        "'@'",
        "“@”",
        "[\"@\"]",
        "{\"receipt\":\"@\"}",
        "https://arena.example/watch#@",
        "Score 132\nReceipt:\n@\nWatch: https://arena.example/watch#@\n",
        "<p>@</p><a href=\"/watch#@\">Watch</a>",
        "My receipt is @.",
        "HTTP/1.1 200 OK\r\n\r\n{\"task\":{\"parts\":[{\"data\":{\"receipt\":\"@\"}}]}}"
      })
  void readsAReceiptAsPeopleSaveIt(String form) throws IOException {
    Ran ran = verify(form.replace("@", receipt));
    assertThat(ran.out())
        .hasLineCount(1)
        .startsWith("valid")
        .contains(
            "packet-run  \"example\" won, score 132  seedSource classic  continuity no-secrets");
    assertThat(ran.exit()).isZero();
  }

  @Test
  void readsCompactPrettyAndJoinedReplies() throws IOException {
    Ran ran =
        verify(
            Json.pretty(reply()).replace("\n", "\r\n")
                + "\n"
                + reply()
                + reply()
                + "\n"
                + Json.pretty(List.of(reply(), reply())));
    assertThat(ran.err()).isEqualToIgnoringNewLines("5 valid");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "game",
        "rules",
        "options",
        "agent",
        "agents",
        "result",
        "results",
        "status",
        "score",
        "actions",
        "frames",
        "view",
        "picture",
        "checksum",
        "seed",
        "seedCommitment",
        "seedSource",
        "continuity",
        "watchUrl"
      })
  void aReplyMustAgreeWithItsReceipt(String member) throws IOException {
    Ran ran = verify(reply().put(member, 230).toString());
    assertThat(ran.out()).contains("differs from its receipt in: " + member + ".");
    assertThat(ran.exit()).isEqualTo(1);
  }

  @Test
  void aFolderMayHoldOtherFilesButNeedsAStatement() throws IOException {
    save("jwks.json", Vectors.text("jwks.json"));
    save("seeds.json", Vectors.text("seeds.json"));
    save("index.html", "<html><script>\n{\nlet a;\n}\n</script></html>");
    Files.write(folder.resolve("badge.png"), new byte[] {-119, 'P', 'N', 'G', 0, -1});
    assertThat(verifyFolder().exit()).isEqualTo(2);
    save("receipt.txt", receipt);
    Ran ran = verifyFolder();
    assertThat(ran.err()).contains("jwks.json", "4 skipped, 1 valid");
    assertThat(ran.exit()).isZero();
  }

  @Test
  void damageInAFolderIsNamed() throws IOException {
    save("a-good", receipt);
    Map<String, String> causes =
        Map.of(
            receipt.substring(0, 200),
            "cut short",
            receipt.substring(0, 40),
            "no dots",
            receipt.substring(5),
            "without its beginning",
            receipt.substring(300),
            "without its beginning",
            receipt + "\nstray",
            "b-damaged:2  This line is neither",
            reply().toString().substring(0, 50),
            "JSON that starts here is damaged",
            "{\"receipt\":\"\"}",
            "no dots",
            "{\"receipt\":" + "[".repeat(99) + "]".repeat(99) + "}",
            "nesting",
            String.join("\0", receipt.split("", -1)),
            "UTF-16",
            "x".repeat(Lines.LONGEST + 1),
            "at most");
    for (Map.Entry<String, String> damage : causes.entrySet()) {
      save("b-damaged", damage.getKey());
      Ran ran = verifyFolder();
      assertThat(ran.out()).contains(damage.getValue());
      assertThat(ran.exit()).as(ran.out()).isEqualTo(2);
    }
  }

  @Test
  void jsonLinesKeepTheirOrderAndAFailureOutweighsTheRest() throws IOException {
    String lines =
        "{\"receipt\":\"ey\n"
            + (receipt + "\n").repeat(200)
            + Vectors.text("signed-wrong-score.jws");
    Ran ran = Ran.tallystick("verify", "--json", "--keys", Vectors.JWKS, save("all", lines));
    JsonNode printed =
        Json.mapper().readTree(ran.out().lines().collect(Collectors.joining(",", "[", "]")));
    assertThat(printed.findValuesAsText("where"))
        .isEqualTo(
            IntStream.rangeClosed(1, 202)
                .mapToObj(line -> folder.resolve("all") + ":" + line)
                .toList());
    assertThat(printed.at("/201/checks/replay/status").asText()).isEqualTo("fail");
    assertThat(ran.err()).contains("200 valid, 1 unreadable, 1 invalid");
    assertThat(ran.exit()).isEqualTo(1);
  }

  @Test
  void keysMayRepeatAndLookLikeOptions() throws IOException {
    String file = save("saved", receipt);
    String other = KeyRing.generate().keys().get(0).kid();
    assertThat(Vectors.kid()).startsWith("-h");
    assertThat(Ran.tallystick("verify", "--key", Vectors.kid(), "--key=" + other, file).out())
        .startsWith("valid");
    assertThat(Ran.tallystick("verify", "--key", other, file).exit()).isEqualTo(1);
    assertThat(Ran.tallystick("verify", file).exit()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "--key,not an Ed25519",
    "--keys,no Ed25519",
    "--seeds,no list of seeds",
    "--json,an error and no `receipt`"
  })
  void aWrongArgumentIsNamed(String option, String cause) throws IOException {
    Ran ran =
        Ran.tallystick(
            "verify", option, save("other", "{\"error\":\"No.\"}"), save("saved", receipt));
    assertThat(ran.out() + ran.err()).contains(cause);
    assertThat(ran.exit()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--json", "--"})
  void aStrangersTextCannotControlTheTerminal(String mode) throws IOException {
    String hostile = "\u001b[2J\n\u009b\u007f" + (char) 0x202e;
    JsonNode payload = Statement.read(receipt).payload().orElseThrow();
    ((ObjectNode) payload.at("/agents/0")).put("name", hostile);
    String statement = Statement.sign(KeyRing.generate().keys().get(0), "receipt", payload);
    Ran ran = Ran.tallystick("verify", mode, save("a\u001bb", statement));
    assertThat(ran.out().strip()).contains("[2J").matches("[ -~]+");
  }
}
