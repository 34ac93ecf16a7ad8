package dev.tallystick.signing;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What came of one check of a statement, with a sentence on why. */
public record Check(Check.State status, String detail) {
  /** Held, did not hold, or could not be made. */
  public enum State {
    @JsonProperty("pass")
    PASS,
    @JsonProperty("fail")
    FAIL,
    @JsonProperty("unchecked")
    UNCHECKED
  }

  public static final Check NOT_REACHED = unchecked("Not made, because an earlier check failed.");

  public static Check pass(String detail) {
    return new Check(State.PASS, detail);
  }

  public static Check fail(String detail) {
    return new Check(State.FAIL, detail);
  }

  public static Check unchecked(String detail) {
    return new Check(State.UNCHECKED, detail);
  }

  public boolean passed() {
    return status == State.PASS;
  }

  public boolean failed() {
    return status == State.FAIL;
  }
}
