package dev.tallystick.signing;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BinaryNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HexFormat;

/** The compact form of what tokens carry: an array whose members are known by their places. */
public final class Cbor {
  private static final CBORMapper CBOR = new CBORMapper();

  private Cbor() {}

  public static ArrayNode array() {
    return JsonNodeFactory.instance.arrayNode();
  }

  public static byte[] write(ArrayNode fields) {
    try {
      return CBOR.writeValueAsBytes(fields);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads bytes whose MAC has been checked. Nobody else's CBOR is ever parsed. */
  public static JsonNode read(byte[] bytes) {
    try {
      return CBOR.readTree(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static byte[] bytes(JsonNode field) {
    return ((BinaryNode) field).binaryValue();
  }

  public static String hex(JsonNode field) {
    return HexFormat.of().formatHex(bytes(field));
  }
}
