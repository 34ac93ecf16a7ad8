package dev.tallystick.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.catalog.Catalog;
import dev.tallystick.game.Game;
import dev.tallystick.game.Options;
import dev.tallystick.game.Run;
import dev.tallystick.game.SoloGame;
import dev.tallystick.game.View;
import dev.tallystick.signing.Json;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Submits the reference strategy's whole tape for Packet Run's classic board. */
final class SubmitClassic implements Workload {
  private final List<String> tape = referenceTape(Catalog.solo("packet-run"));
  private final byte[] body =
      Json.bytes(Map.of("actions", tape, "agent", Map.of("name", "benchmark", "sentBy", "human")));

  private static <V extends View> List<String> referenceTape(SoloGame<?, V> game) {
    Run run = Run.start(game, Options.defaults(game), Game.CLASSIC);
    while (!run.isOver()) {
      run = run.play(game.reference(game.viewType().cast(run.view()))).whole();
    }
    return run.actions();
  }

  @Override
  public String name() {
    return "submit";
  }

  @Override
  public byte[] play(Wire arena) throws IOException {
    return arena.post("/api/games/packet-run/submit", body);
  }

  @Override
  public boolean isComplete(JsonNode reply) {
    return reply.at("/result/status").asText().equals("won")
        && reply.path("frames").size() >= tape.size()
        && reply.path("receipt").isTextual();
  }
}
