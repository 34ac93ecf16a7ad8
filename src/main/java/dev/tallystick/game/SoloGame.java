package dev.tallystick.game;

import java.util.List;

/** A game with one seat. Every protocol offers each of these that the catalog lists. */
public interface SoloGame<S, V extends View> extends Game<S, V> {
  /** The record that a view's JSON reads back into. */
  Class<V> viewType();

  /**
   * The reference strategy: the next one or more actions of a game that goes on, all legal in turn,
   * and the same for the same view.
   */
  List<String> reference(V view);
}
