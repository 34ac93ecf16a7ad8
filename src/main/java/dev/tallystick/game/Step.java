package dev.tallystick.game;

/** What came of an action: the next state, or the reason why there is none. */
public sealed interface Step<S> {
  /** The action was played. */
  record Taken<S>(S state) implements Step<S> {}

  /** The action is not legal here. The reason is a sentence that says what would be. */
  record Refused<S>(String reason) implements Step<S> {}

  static <S> Step<S> to(S state) {
    return new Taken<>(state);
  }

  static <S> Step<S> refused(String reason) {
    return new Refused<>(reason);
  }
}
