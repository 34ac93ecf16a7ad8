package dev.tallystick.api.a2a;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.signing.Json;
import java.util.Locale;
import java.util.stream.Stream;

/** A2A's errors. Each is thrown as a {@link Refusal}, which each binding puts in its own form. */
enum Failure {
  TASK_NOT_FOUND(Refusal.Kind.NOT_FOUND, "NOT_FOUND", -32001),
  PUSH_NOTIFICATION_NOT_SUPPORTED(Refusal.Kind.BAD_INPUT, "FAILED_PRECONDITION", -32003),
  UNSUPPORTED_OPERATION(Refusal.Kind.BAD_INPUT, "FAILED_PRECONDITION", -32004),
  CONTENT_TYPE_NOT_SUPPORTED(Refusal.Kind.BAD_INPUT, "INVALID_ARGUMENT", -32005),
  VERSION_NOT_SUPPORTED(Refusal.Kind.BAD_INPUT, "FAILED_PRECONDITION", -32009),
  JSON_PARSE(Refusal.Kind.BAD_INPUT, "INVALID_ARGUMENT", -32700),
  INVALID_REQUEST(Refusal.Kind.BAD_INPUT, "INVALID_ARGUMENT", -32600),
  METHOD_NOT_FOUND(Refusal.Kind.NOT_FOUND, "NOT_FOUND", -32601),
  INVALID_PARAMS(Refusal.Kind.BAD_INPUT, "INVALID_ARGUMENT", -32602),
  RESOURCE_EXHAUSTED(Refusal.Kind.TOO_MANY, "RESOURCE_EXHAUSTED", -32000);

  private final Refusal.Kind kind;
  private final String status;
  private final int rpcCode;

  Failure(Refusal.Kind kind, String status, int rpcCode) {
    this.kind = kind;
    this.status = status;
    this.rpcCode = rpcCode;
  }

  Refusal because(String message) {
    return kind.because(code(), message);
  }

  /** The error object of HTTP+JSON, a google.rpc.Status. */
  static ObjectNode restError(Refusal refusal) {
    Failure failure = of(refusal);
    return Json.object()
        .put("code", refusal.kind().status())
        .put("status", failure.status)
        .put("message", refusal.getMessage())
        .set("details", failure.details(refusal));
  }

  static ObjectNode rpcError(Refusal refusal) {
    Failure failure = of(refusal);
    return Json.object()
        .put("code", failure.rpcCode)
        .put("message", refusal.getMessage())
        .set("data", failure.details(refusal));
  }

  private static Failure of(Refusal refusal) {
    Failure byKind =
        switch (refusal.kind()) {
          case TOO_MANY -> RESOURCE_EXHAUSTED;
          case TOO_LARGE -> INVALID_REQUEST;
          default -> INVALID_PARAMS;
        };
    return Stream.of(values())
        .filter(named -> named.code().equals(refusal.code()))
        .findFirst()
        .orElse(byKind);
  }

  private String code() {
    return name().toLowerCase(Locale.ROOT);
  }

  private JsonNode details(Refusal refusal) {
    ObjectNode info =
        Json.object()
            .put("@type", "type.googleapis.com/google.rpc.ErrorInfo")
            .put("reason", name())
            .put("domain", "a2a-protocol.org");
    // An ErrorInfo's metadata holds only text.
    ObjectNode metadata = info.putObject("metadata").put("code", refusal.code());
    refusal.details().forEach((name, value) -> metadata.put(name, value.toString()));
    return info.arrayNode().add(info);
  }
}
