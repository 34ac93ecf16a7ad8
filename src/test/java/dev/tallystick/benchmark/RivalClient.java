package dev.tallystick.benchmark;

import dev.tallystick.game.Run;
import dev.tallystick.game.birbflight.Flight;
import dev.tallystick.signing.Json;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;

/** Plays one Birb Flight tape on boardgame.io again and again, over connections that it keeps. */
final class RivalClient implements Load.Client {
  private static final String GAME = "birb-flight";
  private static final byte[] JOIN = Json.bytes(Map.of("playerID", "0", "playerName", "benchmark"));

  private final Connection lobby;
  private final SocketIo socket;
  private final List<String> tape;
  private final byte[] create;
  private final String won;

  RivalClient(URI origin, Run run) throws IOException {
    lobby = new Connection(origin);
    socket = new SocketIo(origin, GAME);
    tape = run.actions();
    Flight end = (Flight) run.view();
    create = Json.bytes(Map.of("numPlayers", 1, "setupData", Map.of("gates", end.gates())));
    won = "\"gameover\":{\"status\":\"won\",\"score\":" + end.score() + "}";
  }

  /** Gives the number of moves. The server does not answer a move that it refuses. */
  @Override
  public long pass() throws IOException {
    String match =
        Json.parse(lobby.post("/games/" + GAME + "/create", create)).get("matchID").asText();
    String credentials =
        Json.parse(lobby.post("/games/" + GAME + "/" + match + "/join", JOIN))
            .get("playerCredentials")
            .asText();
    String seat = "\"" + match + "\",\"0\"";
    String state = socket.exchange("sync", seat + ",\"" + credentials + "\",1");
    for (int turn = 0; turn < tape.size(); turn++) {
      state =
          socket.exchange(
              "update",
              "{\"type\":\"MAKE_MOVE\",\"payload\":{\"type\":\""
                  + tape.get(turn)
                  + "\",\"args\":[],\"playerID\":\"0\",\"credentials\":\""
                  + credentials
                  + "\"}},"
                  + turn
                  + ","
                  + seat);
    }
    if (!state.contains(won)) {
      throw new IOException("boardgame.io's game did not end as the arena's does: " + state);
    }
    return tape.size();
  }

  @Override
  public void close() throws IOException {
    lobby.close();
    socket.close();
  }
}
