package dev.tallystick.play;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.tallystick.game.triad.Hand;
import dev.tallystick.receipt.Agent;
import dev.tallystick.signing.Cbor;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HexFormat;

/** The three stages of a Triad Duel, each with its form as a token's fields. */
public final class Duel {
  private static final String CIRCUIT_PREFIX = "triad-";

  private Duel() {}

  public static String circuitId(LocalDate day) {
    return CIRCUIT_PREFIX + day;
  }

  /** The challenger has committed to a hand. */
  public record Invite(LocalDate day, Instant sentAt, String commitment, Agent challenger) {
    public static final Duration LIFETIME = Duration.ofHours(24);

    public String circuitId() {
      return Duel.circuitId(day);
    }

    public Instant expiresAt() {
      return sentAt.plus(LIFETIME);
    }

    ArrayNode fields() {
      return Cbor.array()
          .add(day.toEpochDay())
          .add(sentAt.getEpochSecond())
          .add(HexFormat.of().parseHex(commitment))
          .add(AgentFields.write(challenger));
    }

    static Invite read(JsonNode fields) {
      return new Invite(
          LocalDate.ofEpochDay(fields.get(0).longValue()),
          Instant.ofEpochSecond(fields.get(1).longValue()),
          Cbor.hex(fields.get(2)),
          AgentFields.read(fields.get(3)));
    }
  }

  /** The responder has shown a hand. */
  public record Response(Invite invite, Agent responder, Hand hand) {
    /** A responder who answers at the last moment still leaves the challenger a full lifetime. */
    public Instant expiresAt() {
      return invite.expiresAt().plus(Invite.LIFETIME);
    }

    ArrayNode fields() {
      return invite.fields().add(AgentFields.write(responder)).add(hand.pack());
    }

    static Response read(JsonNode fields) {
      return new Response(
          Invite.read(fields),
          AgentFields.read(fields.get(4)),
          Hand.unpack(Cbor.bytes(fields.get(5))));
    }
  }

  /** The challenger has opened the commitment. The nonce is not kept. */
  record Revealed(Response response, Hand hand, Instant at) {
    ArrayNode fields() {
      return response.fields().add(hand.pack()).add(at.toEpochMilli());
    }

    static Revealed read(JsonNode fields) {
      return new Revealed(
          Response.read(fields),
          Hand.unpack(Cbor.bytes(fields.get(6))),
          Instant.ofEpochMilli(fields.get(7).longValue()));
    }
  }
}
