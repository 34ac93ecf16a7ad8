package dev.tallystick.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BinaryNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.tallystick.signing.Json;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Reads a fuzzer's bytes as edits to a tree, since most edits to its text would only break the
 * syntax.
 */
public final class TreeEdits {
  private static final int MOST_EDITS = 4;
  private static final JsonNode ODD =
      Json.read(
          """
      [null, true, false, 0, 1, -1, 2, 7, 65536, 2147483647, -2147483648, 2147483648, 9007199254740992,
       -9007199254740992, 9223372036854775807, 0.5, "", " ", "0", "a\\nb", "a.b.c", "2026-02-30", "+999999999-12-31",
       "+1000000000-12-31T23:59:59Z", "-1000000000-01-01T00:00:00Z", "1970-01-01T00:00:00Z", "chess", "triad-duel",
       "daily", "drawn", "witnessed", [], [null], [[]], [0], [""], [{}], {}, {"": null}, {"day": 1}, {"league": {}}]
      """
              .getBytes(UTF_8),
          JsonNode.class);

  private record Slot(JsonNode value, Consumer<JsonNode> set, Runnable remove, Runnable repeat) {}

  private TreeEdits() {}

  /**
   * A copy with a few edits.
   *
   * @param within edits what a text holds, such as another statement
   */
  public static JsonNode apply(JsonNode original, ByteBuffer in, UnaryOperator<String> within) {
    JsonNode tree = original.deepCopy();
    for (int edits = 0; edits < MOST_EDITS && in.hasRemaining() && !tree.isEmpty(); edits++) {
      var slots = new ArrayList<Slot>();
      collect(tree, slots);
      Slot slot = pick(in, slots);
      JsonNode value = slot.value();
      switch (Fuzzer.below(in, 8)) {
        case 0 -> slot.remove().run();
        case 1 -> slot.repeat().run();
        case 2 -> slot.set().accept(pick(in, slots).value().deepCopy());
        case 3 ->
            slot.set()
                .accept(
                    JsonNodeFactory.instance.numberNode(
                        value.asLong() + Fuzzer.below(in, 256) - 128));
        case 4 -> slot.set().accept(spliced(value, in));
        case 5 -> slot.set().accept(TextNode.valueOf(within.apply(value.asText())));
        default -> slot.set().accept(ODD.get(Fuzzer.below(in, ODD.size())).deepCopy());
      }
    }
    return tree;
  }

  private static Slot pick(ByteBuffer in, List<Slot> slots) {
    return slots.get((Fuzzer.below(in, 256) + 256 * Fuzzer.below(in, 256)) % slots.size());
  }

  private static JsonNode spliced(JsonNode value, ByteBuffer in) {
    byte[] old =
        value instanceof BinaryNode binary ? binary.binaryValue() : value.asText().getBytes(UTF_8);
    int from = Fuzzer.below(in, old.length + 1);
    int cut = Fuzzer.below(in, old.length - from + 1);
    byte[] fresh = new byte[Math.min(Fuzzer.below(in, 32), in.remaining())];
    in.get(fresh);
    byte[] bytes =
        ByteBuffer.allocate(old.length - cut + fresh.length)
            .put(old, 0, from)
            .put(fresh)
            .put(old, from + cut, old.length - from - cut)
            .array();
    return value.isBinary()
        ? BinaryNode.valueOf(bytes)
        : TextNode.valueOf(new String(bytes, UTF_8));
  }

  private static void collect(JsonNode node, List<Slot> slots) {
    if (node instanceof ObjectNode object) {
      object.forEachEntry(
          (name, value) ->
              slots.add(
                  new Slot(
                      value,
                      other -> object.set(name, other),
                      () -> object.remove(name),
                      () -> object.set(name + "2", value.deepCopy()))));
    } else if (node instanceof ArrayNode array) {
      IntStream.range(0, array.size())
          .forEach(
              at ->
                  slots.add(
                      new Slot(
                          array.get(at),
                          other -> array.set(at, other),
                          () -> array.remove(at),
                          () -> array.insert(at, array.get(at).<JsonNode>deepCopy()))));
    }
    node.forEach(child -> collect(child, slots));
  }
}
