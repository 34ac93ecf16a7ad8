package dev.tallystick.api.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tallystick.http.Reply;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.signing.Json;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;

/** A JSON-RPC error, with the HTTP status that MCP gives it. */
final class RpcError extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The first of the codes that JSON-RPC leaves to a server. */
  static final int REFUSED = -32000;

  private final int status;
  private final transient ObjectNode body = Json.object().put("jsonrpc", "2.0");

  RpcError(int status, int code, String message) {
    super(message, null, false, false);
    this.status = status;
    body.set("id", NullNode.getInstance());
    body.putObject("error").put("code", code).put("message", message);
  }

  static RpcError of(Refusal refusal) {
    int code = refusal.code().equals("bad_json") ? ErrorCodes.PARSE_ERROR : REFUSED;
    return new RpcError(refusal.kind().status(), code, refusal.getMessage())
        .data(Reply.errorBody(refusal));
  }

  RpcError answering(JsonNode id) {
    body.set("id", id.isMissingNode() ? NullNode.getInstance() : id);
    return this;
  }

  RpcError data(Object data) {
    body.withObjectProperty("error").set("data", Json.tree(data));
    return this;
  }

  Reply reply() {
    return Reply.json(body).status(status);
  }
}
