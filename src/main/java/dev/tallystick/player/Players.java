package dev.tallystick.player;

import dev.tallystick.receipt.Agent;
import dev.tallystick.receipt.Names;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.shelf.Drawer;
import dev.tallystick.shelf.Place;
import dev.tallystick.shelf.Quota;
import dev.tallystick.shelf.Shelf;
import dev.tallystick.signing.KeyRing;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Player tokens. One verifies with no lookup; a shelf adds the player's name. */
public final class Players {
  public static final int SHORTEST_NAME = 2;
  public static final int LONGEST_NAME = 60;

  /** A player with the token that is shown to them once. */
  public record Enrolled(Player player, String token) {}

  /**
   * How much may be stored.
   *
   * @param aClientADay how many players one client may make in a day
   */
  public record Caps(int aClientADay, int inAll) {}

  private record Account(String kind, @Nullable String name, int generation) {}

  private final KeyRing ring;
  private final InstantSource clock;
  private final Shelf shelf;
  private final Drawer<Account> accounts;
  private final Quota made;

  public Players(KeyRing ring, InstantSource clock, Shelf shelf, Caps caps) {
    this.ring = ring;
    this.clock = clock;
    this.shelf = shelf;
    this.accounts = shelf.drawer(Place.lasting("players"), Account.class, caps.inAll());
    this.made =
        new Quota(shelf, "players", caps.aClientADay(), "new players a day for each client");
  }

  public Enrolled enrol(String typedName, String kind, String client) {
    String name = Names.read("the name", typedName, SHORTEST_NAME, LONGEST_NAME);
    PlayerToken token = PlayerToken.first(kind);
    if (shelf.exists()) {
      made.take(client, 1, clock.instant().plus(Duration.ofDays(1)));
      accounts.create(token.playerId(), new Account(kind, name, token.generation()));
    }
    return new Enrolled(
        new Player(token.playerId(), kind, name), token.write(ring.at(clock.instant())));
  }

  /** The player whose token this is. */
  public Player require(@Nullable String bearer) {
    PlayerToken token =
        Optional.ofNullable(bearer)
            .flatMap(text -> PlayerToken.read(ring, text))
            .orElseThrow(Players::unauthorized);
    Optional<Account> account = shelf.exists() ? accounts.get(token.playerId()) : Optional.empty();
    return new Player(token.playerId(), token.kind(), account.map(Account::name).orElse(null));
  }

  /** No token is a guest, and a bad one is refused. */
  public Optional<Player> optional(@Nullable String bearer) {
    return Optional.ofNullable(bearer).map(this::require);
  }

  /** A declaration, with the player's id where a token is shown. */
  public Agent seat(Agent declared, @Nullable String bearer) {
    return optional(bearer).map(player -> player.playingAs(declared)).orElse(declared);
  }

  private static Refusal unauthorized() {
    return Refusal.Kind.UNAUTHORIZED.because(
        "invalid_player_token",
        "Send a valid player token as `Authorization: Bearer <token>`. POST /api/players makes one.");
  }
}
