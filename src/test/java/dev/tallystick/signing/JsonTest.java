package dev.tallystick.signing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Random;
import org.erdtman.jcs.JsonCanonicalizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
  private static final int[] AWKWARD =
      "\0\b\t\n\f\r\u001f\"\\/19aAé€\u007f\u2028\uFB33\uFFFF😀𐀀".codePoints().toArray();

  private static String text(Random random) {
    var text = new StringBuilder();
    random
        .ints(random.nextInt(5), 0, AWKWARD.length)
        .forEach(at -> text.appendCodePoint(AWKWARD[at]));
    return text.toString();
  }

  private static JsonNode value(Random random, int depth) {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    return switch (random.nextInt(depth == 0 ? 4 : 6)) {
      case 0 -> nodes.textNode(text(random));
      case 1 -> nodes.numberNode(random.nextLong() >> random.nextInt(10, 64));
      case 2 -> nodes.booleanNode(random.nextBoolean());
      case 3 -> nodes.nullNode();
      case 4 -> nodes.arrayNode().add(value(random, depth - 1)).add(value(random, depth - 1));
      default -> object(random, depth - 1);
    };
  }

  private static JsonNode object(Random random, int depth) {
    ObjectNode object = Json.object();
    for (int left = random.nextInt(6); left > 0; left--) {
      object.set(text(random), value(random, depth));
    }
    return object;
  }

  private static void assertCanonical(JsonNode value) throws IOException {
    assertThat(Json.isSignable(value)).isTrue();
    assertThat(new String(Json.canonical(value), UTF_8))
        .isEqualTo(new JsonCanonicalizer(value.toString()).getEncodedString());
  }

  @Test
  void canonicalFormIsRfc8785() throws IOException {
    var random = new Random(8785);
    for (int round = 0; round < 2000; round++) {
      assertCanonical(object(random, 3));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "x"})
  void aSurrogatePairSurvivesTheEndOfABuffer(String shift) throws IOException {
    String text = shift + "😀".repeat(9000);
    assertCanonical(Json.object().put(text, text));
  }

  @ParameterizedTest
  @CsvSource({
    "9007199254740992,true",
    "-9007199254740992,true",
    "9007199254740993,false",
    "18446744073709551617,false",
    "1.0,false",
    "1e2,false"
  })
  void onlyExactIntegersAreSignable(String number, boolean signable) throws IOException {
    assertThat(Json.isSignable(Json.parse(("[" + number + "]").getBytes(UTF_8))))
        .isEqualTo(signable);
  }
}
