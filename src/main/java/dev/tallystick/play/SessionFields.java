package dev.tallystick.play;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.tallystick.catalog.Catalog;
import dev.tallystick.game.Options;
import dev.tallystick.game.SoloGame;
import dev.tallystick.receipt.Attested;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.signing.Cbor;
import dev.tallystick.signing.Json;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HexFormat;

/** A session as the fields of a token. Places never change meaning; new ones go at the end. */
final class SessionFields {
  private SessionFields() {}

  static ArrayNode write(Session session) {
    ObjectNode options = Json.object();
    session.options().values().forEach(options::put);
    return Cbor.array()
        .add(HexFormat.of().parseHex(session.id()))
        .add(session.game().about().id())
        .add(session.game().about().rules())
        .add(options)
        .add(write(session.board()))
        .add(session.startedAt().getEpochSecond())
        .add(session.expiresAt().getEpochSecond())
        .add(session.stored())
        .add(AgentFields.write(session.agent()))
        .add(session.attested().members())
        .add(session.game().notation(session.options()).pack(session.tape()));
  }

  static Session read(JsonNode fields) {
    SoloGame<?, ?> game =
        (SoloGame<?, ?>)
            Catalog.find(fields.get(1).textValue(), fields.get(2).intValue())
                .orElseThrow(
                    () ->
                        Refusal.Kind.UNAVAILABLE.because(
                            "newer_rules",
                            "This server is older than the rules of this game. Try again shortly."));
    var typed = new HashMap<String, String>();
    fields
        .get(3)
        .properties()
        .forEach(option -> typed.put(option.getKey(), option.getValue().textValue()));
    Options options = Options.read(game, typed);
    return new Session(
        Cbor.hex(fields.get(0)),
        game,
        options,
        board(fields.get(4)),
        Instant.ofEpochSecond(fields.get(5).longValue()),
        Instant.ofEpochSecond(fields.get(6).longValue()),
        fields.get(7).booleanValue(),
        fields.get(8).isNull() ? null : AgentFields.read(fields.get(8)),
        new Attested((ObjectNode) fields.get(9)),
        game.notation(options).unpack(Cbor.bytes(fields.get(10))));
  }

  private static JsonNode write(Board board) {
    if (board instanceof Board.Known known) {
      return TextNode.valueOf(known.seed());
    }
    if (board instanceof Board.Drawn drawn) {
      return JsonNodeFactory.instance.numberNode(drawn.key());
    }
    return Cbor.array().add(((Board.Daily) board).day().toEpochDay());
  }

  private static Board board(JsonNode field) {
    if (field.isTextual()) {
      return new Board.Known(field.textValue());
    }
    return field.isNumber()
        ? new Board.Drawn(field.intValue())
        : new Board.Daily(LocalDate.ofEpochDay(field.get(0).longValue()));
  }
}
