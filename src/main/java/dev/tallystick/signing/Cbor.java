package dev.tallystick.signing;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BinaryNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import dev.tallystick.refusal.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * The compact form of what tokens carry: an array whose members are known by their places. A reader
 * refuses a field of another shape, such as another version might have sealed.
 */
public final class Cbor {
  private static final CBORMapper CBOR = new CBORMapper();

  /** Counted from 1970. It leaves room to add any lifetime to a time that was read. */
  private static final Duration LATEST = ChronoUnit.MILLENNIA.getDuration().multipliedBy(8);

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
    } catch (IOException notCbor) {
      throw misshapen();
    }
  }

  public static byte[] bytes(JsonNode field) {
    require(field.isBinary());
    return ((BinaryNode) field).binaryValue();
  }

  public static String hex(JsonNode field) {
    return HexFormat.of().formatHex(bytes(field));
  }

  public static String text(JsonNode field) {
    require(field.isTextual() && Json.isWellFormed(field.textValue()));
    return field.textValue();
  }

  public static @Nullable String textOrNull(JsonNode field) {
    return field.isNull() ? null : text(field);
  }

  public static boolean flag(JsonNode field) {
    require(field.isBoolean());
    return field.booleanValue();
  }

  public static ObjectNode object(JsonNode field) {
    require(field.isObject() && Json.isSignable(field));
    return (ObjectNode) field;
  }

  public static long number(JsonNode field, long least, long most) {
    require(
        field.isIntegralNumber()
            && field.canConvertToLong()
            && field.longValue() >= least
            && field.longValue() <= most);
    return field.longValue();
  }

  public static int count(JsonNode field) {
    return (int) number(field, 0, Integer.MAX_VALUE);
  }

  public static LocalDate day(JsonNode field) {
    return LocalDate.ofEpochDay(number(field, 0, LATEST.toDays()));
  }

  public static Instant seconds(JsonNode field) {
    return Instant.ofEpochSecond(number(field, 0, LATEST.toSeconds()));
  }

  public static Instant millis(JsonNode field) {
    return Instant.ofEpochMilli(number(field, 0, LATEST.toMillis()));
  }

  private static void require(boolean holds) {
    if (!holds) {
      throw misshapen();
    }
  }

  private static Refusal misshapen() {
    return Refusal.Kind.BAD_INPUT.because(
        "invalid_token",
        "This token has the arena's seal, but not the fields that this version reads. Get a new one.");
  }
}
