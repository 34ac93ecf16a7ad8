package dev.tallystick.api.arena;

import dev.tallystick.http.Call;
import dev.tallystick.http.Input;
import dev.tallystick.http.Reply;
import dev.tallystick.http.Routes;
import dev.tallystick.player.Player;
import dev.tallystick.player.Players;
import org.jspecify.annotations.Nullable;

/** Making a player. */
public final class PlayerRoutes implements Routes.Adapter {
  private record Made(String playerId, @Nullable String name, String kind, String token) {}

  private final Players players;

  public PlayerRoutes(Players players) {
    this.players = players;
  }

  @Override
  public void addTo(Routes routes) {
    routes.post("/api/players", this::enrol);
  }

  private Reply enrol(Call call) {
    Input input = call.body();
    Players.Enrolled made =
        players.enrol(
            input.requiredText("name"),
            input.choice("kind", Player.AI, Player.HUMAN),
            call.caller().client());
    return Reply.json(
            new Made(made.player().id(), made.player().name(), made.player().kind(), made.token()))
        .status(201);
  }
}
