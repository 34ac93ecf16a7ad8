package dev.tallystick.game;

import java.util.List;
import java.util.Map;

/**
 * One released version of one game's rules.
 *
 * <p>Every method is a pure function: no clock, key or unseeded chance. States are immutable, and
 * an instance is shared between threads. Receipts replay for ever, so a change to anything that
 * decides a state or a result is a new version beside this one.
 *
 * @param <S> the whole state, hidden parts included
 * @param <V> what the player may know of it
 */
public interface Game<S, V extends View> {
  /** The seed of the board that is played when the caller names none. */
  String CLASSIC = "classic";

  About about();

  default List<Option> options() {
    return List.of();
  }

  /** Defaults that depend on the valid values which a caller gave. They replace none of those. */
  default Map<String, String> impliedOptions(Map<String, String> given) {
    return Map.of();
  }

  /** Whether a result under these options is the player's own doing, and so worth ranking. */
  default boolean isContest(Options options) {
    return true;
  }

  /** The seeds of the published boards: the classic one first, then any symmetries of it. */
  default List<String> publicSeeds() {
    return List.of(CLASSIC);
  }

  Notation notation(Options options);

  /** No game under these options accepts more actions than this. */
  int longestTape(Options options);

  S start(String seed, Options options);

  boolean isOver(S state);

  /** Exactly the actions that {@link #step} accepts. Asked only while the game goes on. */
  List<String> legalActions(S state);

  /**
   * Plays one action while the game goes on. The action may be any text. A refusal tells nothing
   * that the view does not.
   */
  Step<S> step(S state, String action);

  /** Built from what the player knows, never by filtering the whole state. */
  V view(S state);

  /** One result for each seat. While the game goes on, it tells nothing that the view does not. */
  List<Result> results(S state);

  /**
   * The choices, one page each, by which a player who only opens links arrives at this action. A
   * choice is made of letters, digits and hyphens. No action's path begins with another's.
   */
  default List<String> choicePath(String action) {
    return List.of(action);
  }
}
