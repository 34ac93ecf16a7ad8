package dev.tallystick.play;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.tallystick.receipt.Agent;
import dev.tallystick.signing.Cbor;
import org.jspecify.annotations.Nullable;

/** An agent inside a token: a bare name where that is all, so that links stay short. */
final class AgentFields {
  private AgentFields() {}

  static JsonNode write(@Nullable Agent agent) {
    if (agent == null) {
      return JsonNodeFactory.instance.nullNode();
    }
    if (agent.model() == null && agent.sentBy() == null && agent.playerId() == null) {
      return TextNode.valueOf(agent.name());
    }
    return Cbor.array()
        .add(agent.name())
        .add(agent.model())
        .add(agent.sentBy())
        .add(agent.playerId())
        .add(agent.kind());
  }

  static Agent read(JsonNode field) {
    return field.isTextual()
        ? new Agent(field.textValue(), null, null, null, null)
        : new Agent(
            field.get(0).textValue(),
            field.get(1).textValue(),
            field.get(2).textValue(),
            field.get(3).textValue(),
            field.get(4).textValue());
  }
}
