package dev.tallystick.api.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.tallystick.signing.Json;
import dev.tallystick.testing.Answer;
import dev.tallystick.testing.Client;
import java.util.HashMap;
import java.util.Map;

/** A bare MCP client, which holds each result against its tool's output schema. */
record Mcp(Client client, boolean modern) {
  private static final SchemaRegistry SCHEMAS =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

  static Map<String, Object> request(String method, Object params) {
    return Map.of("jsonrpc", "2.0", "id", 7, "method", method, "params", params);
  }

  Answer send(String method, Map<String, ?> params) {
    if (!modern) {
      return client.post("/mcp", request(method, params));
    }
    var all = new HashMap<String, Object>(params);
    all.put(
        "_meta",
        Map.of(
            "io.modelcontextprotocol/protocolVersion",
            "2026-07-28",
            "io.modelcontextprotocol/clientCapabilities",
            Map.of()));
    Client headed = client.with("MCP-Protocol-Version", "2026-07-28").with("Mcp-Method", method);
    return (params.get("name") instanceof String name ? headed.with("Mcp-Name", name) : headed)
        .post("/mcp", request(method, all));
  }

  JsonNode tools() {
    return send("tools/list", Map.of()).ok().at("/result/tools");
  }

  JsonNode result(String tool, Map<String, ?> arguments) {
    return send("tools/call", Map.of("name", tool, "arguments", arguments)).ok().get("result");
  }

  JsonNode call(String tool, Map<String, ?> arguments) {
    JsonNode result = result(tool, arguments);
    assertThat(result.get("isError").asBoolean()).as("%s", result).isFalse();
    JsonNode listed =
        tools()
            .valueStream()
            .filter(each -> each.get("name").asText().equals(tool))
            .findFirst()
            .orElseThrow();
    assertThat(SCHEMAS.getSchema(listed.get("inputSchema")).validate(Json.tree(arguments)))
        .isEmpty();
    assertThat(
            SCHEMAS.getSchema(listed.get("outputSchema")).validate(result.get("structuredContent")))
        .isEmpty();
    return result.get("structuredContent");
  }

  String refused(String tool, Map<String, ?> arguments) {
    JsonNode result = result(tool, arguments);
    assertThat(result.get("isError").asBoolean()).as("%s", result).isTrue();
    return result.at("/content/0/text").asText();
  }
}
