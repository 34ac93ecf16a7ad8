package dev.tallystick.arena.players;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tallystick.game.Sha256;
import dev.tallystick.proof.receipt.Agent;
import dev.tallystick.proof.receipt.Names;
import dev.tallystick.refusal.Feature;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.shelf.Drawer;
import dev.tallystick.shelf.Follower;
import dev.tallystick.shelf.Place;
import dev.tallystick.shelf.Quota;
import dev.tallystick.shelf.Shelf;
import dev.tallystick.shelf.Summariser;
import dev.tallystick.signing.KeyRing;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Player tokens. One verifies with no lookup. A shelf adds the player's name, and with it rotation,
 * revocation and deletion.
 */
public final class Players {
  public static final int SHORTEST_NAME = 2;
  public static final int LONGEST_NAME = 60;
  private static final String CARRIED =
      "A player token here cannot be replaced or withdrawn. Make a new one with POST /api/players.";

  /** A player with the token that is shown to them once. */
  public record Enrolled(Player player, String token) {}

  /**
   * How much may be stored.
   *
   * @param aClientADay how many players one client may make in a day
   */
  public record Caps(int aClientADay, int inAll, Set<Feature> off) {}

  /** What is left of a deleted player: which of their tokens may ask for the deletion again. */
  public record Tombstone(int generation) {}

  /**
   * A stored player.
   *
   * @param rotatedBy a hash of the Idempotency-Key of the latest rotation, if it had one
   * @param madeBy a keyed hash of the client that made it; null for a player of an earlier version
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  private record Account(
      String kind,
      @Nullable String name,
      int generation,
      boolean revoked,
      @Nullable String rotatedBy,
      @Nullable String madeBy) {
    Account withToken(int next, boolean isRevoked, @Nullable String rotation) {
      return new Account(kind, name, next, isRevoked, rotation, madeBy);
    }
  }

  private final KeyRing ring;
  private final InstantSource clock;
  private final Shelf shelf;
  private final BlockedNames blockedNames;
  private final Drawer<Account> accounts;
  private final Drawer<Tombstone> tombstones;
  private final Quota made;
  private final Set<Feature> off;

  public Players(KeyRing ring, InstantSource clock, Shelf shelf, Caps caps) {
    this.ring = ring;
    this.off = caps.off();
    this.clock = clock;
    this.shelf = shelf;
    this.blockedNames = new BlockedNames(shelf);
    this.accounts = shelf.drawer(Place.lasting("players"), Account.class, caps.inAll()).optional();
    // No cap of its own: a full shelf must not stand in the way of a deletion.
    this.tombstones =
        shelf.drawer(Place.lasting("tombstones"), Tombstone.class, Integer.MAX_VALUE).optional();
    this.made =
        new Quota(shelf, "players", caps.aClientADay(), "new players a day for each client");
  }

  public BlockedNames blockedNames() {
    return blockedNames;
  }

  public Enrolled enrol(String typedName, String kind, String client) {
    Feature.REGISTRATION.requireOn(off);
    String name = Names.read("the name", typedName, SHORTEST_NAME, LONGEST_NAME);
    PlayerToken token = PlayerToken.first(kind);
    blockedNames.requireAllowed(name);
    made.take(client, 1, clock.instant().plus(Duration.ofDays(1)));
    accounts.create(
        token.playerId(),
        new Account(kind, name, token.generation(), false, null, shelf.disguise(client)));
    return new Enrolled(
        new Player(token.playerId(), kind, name), token.write(ring.at(clock.instant())));
  }

  /**
   * Whose share of a cap a player uses: that of the client which made it, as {@link Shelf#disguise}
   * names it. More players so give a client no more room.
   */
  public String shareOf(String playerId) {
    return accounts.get(playerId).map(Account::madeBy).orElse(playerId);
  }

  /** The player whose token this is. */
  public Player require(@Nullable String bearer) {
    PlayerToken token = read(bearer);

    Account account = opened(token, accounts.get(token.playerId()));
    requireNotDeleted(token.playerId());
    return new Player(token.playerId(), token.kind(), account.name());
  }

  /** No token is a guest, and a bad one is refused. */
  public Optional<Player> optional(@Nullable String bearer) {
    return Optional.ofNullable(bearer).map(this::require);
  }

  /** A declaration, with the player's id where a token is shown. */
  public Agent seat(Agent declared, @Nullable String bearer) {
    return optional(bearer).map(player -> player.playingAs(declared)).orElse(declared);
  }

  /**
   * The same, for play that stores nothing. While the shelf is down nobody can tell whether a token
   * has been withdrawn, so its bearer plays on as a guest.
   */
  public Agent seatOrGuest(Agent declared, @Nullable String bearer) {
    try {
      return seat(declared, bearer);
    } catch (Refusal refusal) {
      if (refusal.code().equals("shelf_unavailable")) {
        return declared;
      }
      throw refusal;
    }
  }

  /** A stored player, for a public page. A revoked one is still there. */
  public Optional<Player> find(String playerId) {
    return accounts
        .get(playerId)
        .filter(account -> !isDeleted(playerId))
        .map(account -> new Player(playerId, account.kind(), account.name()));
  }

  /** Refuses a player who has been revoked or deleted since their game began. Null is a guest. */
  public void requireActive(@Nullable String playerId) {
    if (playerId != null) {
      if (accounts.get(playerId).filter(Account::revoked).isPresent()) {
        throw withdrawn();
      }
      requireNotDeleted(playerId);
    }
  }

  /**
   * Stores something of a player's, or of a guest's where the id is null. A deletion that races it
   * wins: either its purge finds what was written, or its tombstone is seen here and that is
   * undone.
   */
  public <T> T storing(@Nullable String playerId, Supplier<T> write, Runnable undo) {
    T written = write.get();
    if (playerId != null && isDeleted(playerId)) {
      undo.run();
      throw withdrawn();
    }
    return written;
  }

  /**
   * Gives the player a new token. Every earlier one stops working, except that the replaced token
   * can repeat this call with the same idempotency key, and gets the new token again.
   */
  public Enrolled rotate(@Nullable String bearer, @Nullable String idempotencyKey) {
    PlayerToken token = read(bearer);
    if (token.generation() == PlayerToken.LAST_GENERATION) {
      throw Refusal.Kind.CONFLICT.because(
          "too_many_rotations",
          "This token has been replaced as often as it can be. Make a new player.");
    }
    String rotatedBy =
        idempotencyKey == null ? null : Sha256.hex("tallystick/rotation/1|" + idempotencyKey);
    int generation = token.generation() + 1;
    Account account =
        change(
            token.playerId(),
            stored ->
                stored
                    .filter(
                        done ->
                            done.generation() == generation
                                && rotatedBy != null
                                && rotatedBy.equals(done.rotatedBy()))
                    .orElseGet(
                        () -> opened(token, stored).withToken(generation, false, rotatedBy)));
    var next = new PlayerToken(token.root(), account.generation(), token.kind());
    return new Enrolled(
        new Player(token.playerId(), token.kind(), account.name()),
        next.write(ring.at(clock.instant())));
  }

  /** Ends the player's access for good, and gives their id. What they have published stays. */
  public String revoke(@Nullable String bearer) {
    PlayerToken token = read(bearer);
    change(
        token.playerId(),
        stored -> opened(token, stored).withToken(token.generation(), true, null));
    return token.playerId();
  }

  /**
   * Writes the tombstone, then removes all that is the player's, and gives their id. The same token
   * can ask again, which finishes a deletion that was cut short.
   */
  public String delete(@Nullable String bearer, List<PlayerData> stored) {
    shelf.require(CARRIED);
    PlayerToken token = read(bearer);
    String playerId = token.playerId();
    Optional<Account> account = accounts.get(playerId);
    Optional<Tombstone> tombstone = tombstones.get(playerId);
    if (tombstone.isEmpty()) {
      tombstones.create(playerId, new Tombstone(opened(token, account).generation()));
    } else if (tombstone.get().generation() != token.generation()) {
      throw withdrawn();
    }
    erase(playerId, stored);
    return playerId;
  }

  /** Deletes a player on the operator's word. No token of theirs fits the tombstone. */
  public void ban(String playerId, List<PlayerData> stored) {
    tombstones.create(playerId, new Tombstone(-1));
    erase(playerId, stored);
  }

  private void erase(String playerId, List<PlayerData> stored) {
    stored.forEach(feature -> feature.purge(playerId));
    accounts.remove(playerId);
  }

  /** Follows the tombstones, for an index that must not show a deleted player. */
  public Follower<Boolean> followTombstones(Object owner, Follower.Mirror<Boolean> mirror) {
    return new Follower<>(owner, tombstones, Summariser.presence(), mirror);
  }

  /** The ids of the players who have a name. It reads every account. */
  public List<String> named(String name) {
    return accounts.search(
        (id, account) ->
            Stream.ofNullable(account.name())
                .filter(own -> BlockedNames.alike(own, name))
                .map(own -> id));
  }

  /** Takes a name from every player who has it, and gives their number. Their tokens still work. */
  public int stripName(String name) {
    List<String> ids = named(name);
    ids.forEach(this::stripNameOf);
    return ids.size();
  }

  public void stripNameOf(String playerId) {
    while (true) {
      Drawer.Held<Account> held = accounts.hold(playerId);
      Account old = held.value().orElse(null);
      if (old == null
          || accounts.swap(
              held,
              new Account(
                  old.kind(),
                  null,
                  old.generation(),
                  old.revoked(),
                  old.rotatedBy(),
                  old.madeBy()))) {
        return;
      }
    }
  }

  private Account change(String playerId, Function<Optional<Account>, Account> change) {
    shelf.require(CARRIED);
    requireNotDeleted(playerId);
    return storing(
        playerId, () -> accounts.update(playerId, change), () -> accounts.remove(playerId));
  }

  /** The account that this token opens. With no stored account, the token alone is trusted. */
  private static Account opened(PlayerToken token, Optional<Account> stored) {
    Account account =
        stored.orElse(new Account(token.kind(), null, token.generation(), false, null, null));
    // A token may be newer than the stored account after a restore from an older backup.
    if (account.revoked() || token.generation() < account.generation()) {
      throw withdrawn();
    }
    return account.withToken(token.generation(), false, null);
  }

  /** True of a banned player, too. */
  public boolean isDeleted(String playerId) {
    return tombstones.get(playerId).isPresent();
  }

  private void requireNotDeleted(String playerId) {
    if (isDeleted(playerId)) {
      throw withdrawn();
    }
  }

  private PlayerToken read(@Nullable String bearer) {
    return Optional.ofNullable(bearer)
        .flatMap(text -> PlayerToken.read(ring, text))
        .orElseThrow(
            () ->
                Refusal.Kind.UNAUTHORIZED.because(
                    "invalid_player_token",
                    "Send a valid player token as `Authorization: Bearer <token>`. Making a player"
                        + " or an account gives one."));
  }

  private static Refusal withdrawn() {
    return Refusal.Kind.UNAUTHORIZED.because(
        "invalid_player_token",
        "This player's token has been replaced, revoked or deleted. Use the latest token, or make a"
            + " new player.");
  }
}
