package dev.tallystick.refusal;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A request that the arena will not carry out. The message is a sentence that tells the caller what
 * to do, and the code is stable across releases.
 */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_QUOTE = 60;

  /** Why, in terms that each protocol maps to its own errors. The number is the HTTP status. */
  public enum Kind {
    BAD_INPUT(400),
    UNAUTHORIZED(401),
    FORBIDDEN(403),
    NOT_FOUND(404),
    WRONG_METHOD(405),
    CONFLICT(409),
    GONE(410),
    TOO_LARGE(413),
    WRONG_MEDIA_TYPE(415),
    AGAINST_THE_RULES(422),
    TOO_MANY(429),
    NEEDS_SHELF(501),
    UNAVAILABLE(503);

    private final int status;

    Kind(int status) {
      this.status = status;
    }

    public int status() {
      return status;
    }

    public Refusal because(String code, String message) {
      return new Refusal(this, code, message, Map.of());
    }
  }

  private final Kind kind;
  private final String code;
  private final transient Map<String, Object> details;

  private Refusal(Kind kind, String code, String message, Map<String, Object> details) {
    super(message, null, false, false);
    this.kind = kind;
    this.code = code;
    this.details = details;
  }

  /** The caller's own text, cut short and on one line, for use in a message. */
  public static String quote(String text) {
    var shown = new StringBuilder("\"");
    text.codePoints()
        .limit(LONGEST_QUOTE)
        .map(
            c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE ? '?' : c)
        .forEach(shown::appendCodePoint);
    return shown
        .append(text.codePointCount(0, text.length()) > LONGEST_QUOTE ? "…\"" : "\"")
        .toString();
  }

  /** This refusal with one more member for the error body. */
  public Refusal with(String name, Object value) {
    var more = new LinkedHashMap<>(details);
    more.put(name, value);
    return new Refusal(kind, code, getMessage(), more);
  }

  /** This refusal under the kind that another protocol gives it. */
  public Refusal as(Kind other) {
    return new Refusal(other, code, getMessage(), details);
  }

  /** This refusal with the wait, in whole seconds, after which the same request may succeed. */
  public Refusal retryAfter(Duration wait) {
    return with("retryAfter", Math.max(1, wait.plusMillis(999).toSeconds()));
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }

  public Kind kind() {
    return kind;
  }

  public String code() {
    return code;
  }

  public Map<String, Object> details() {
    return details;
  }

  /** This refusal of one item of a list, naming its position. */
  public Refusal at(String field, int index) {
    return kind()
        .because(code(), "Leave out %s[%d]. %s".formatted(field, index, getMessage()))
        .with("field", field)
        .with("index", index);
  }
}
