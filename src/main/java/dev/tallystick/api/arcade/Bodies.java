package dev.tallystick.api.arcade;

import static java.util.Objects.requireNonNullElse;

import dev.tallystick.http.Call;
import dev.tallystick.http.Input;
import dev.tallystick.refusal.Refusal;
import java.util.regex.Pattern;

/** What the protocol asks of every request body. */
public final class Bodies {
  private static final int LIMIT = 2048;
  private static final Pattern JSON_TYPE = Pattern.compile("(?i)application/json\\s*(;.*)?");

  private Bodies() {}

  public static Input json(Call call) {
    if (!JSON_TYPE.matcher(requireNonNullElse(call.header("Content-Type"), "")).matches()) {
      throw Refusal.Kind.WRONG_MEDIA_TYPE.because(
          "use_json", "Send a JSON body with the header `Content-Type: application/json`.");
    }
    return Input.ofBody(call.bytes(LIMIT));
  }

  /** For a call that takes no body. Whatever one claims, such as a score, counts for nothing. */
  static void discard(Call call) {
    call.bytes(LIMIT);
  }
}
