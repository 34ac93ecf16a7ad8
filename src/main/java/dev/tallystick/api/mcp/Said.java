package dev.tallystick.api.mcp;

import dev.tallystick.signing.Json;

/** A tool's answer: text for a model, and a value that fits the tool's output schema. */
record Said(String text, Object value) {
  static Said json(Object value) {
    return new Said(Json.text(value), value);
  }
}
