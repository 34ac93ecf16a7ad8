package dev.tallystick.api.a2a;

import static java.util.Objects.requireNonNullElse;

import dev.tallystick.http.Call;
import dev.tallystick.http.Reply;
import dev.tallystick.refusal.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a request's headers must say, on either binding. */
final class Headers {
  static final String VERSION = "1.0";
  static final String JSON = "application/json";
  static final String TEXT = "text/plain";
  private static final String A2A_JSON = "application/a2a+json";
  private static final String VERSION_NAME = "A2A-Version";
  private static final Pattern SUPPORTED = Pattern.compile("(1\\.0(\\.\\d+)?)?");

  private Headers() {}

  /**
   * The specification reads no version as 0.3. Such a request is tried as 1.0, so that one written
   * by hand works.
   */
  static void requireVersion(Call call) {
    String header = call.header(VERSION_NAME);
    String version = header != null ? header : call.query().text(VERSION_NAME, "");
    if (!SUPPORTED.matcher(version.strip()).matches()) {
      throw otherVersion(version);
    }
  }

  static Refusal otherVersion(String version) {
    return Failure.VERSION_NOT_SUPPORTED.because(
        "This arena does not speak A2A %s. Use A2A %s, and say so in the %s header."
            .formatted(Refusal.quote(version), VERSION, VERSION_NAME));
  }

  static void requireJsonBody(Call call) {
    if (!Set.of(JSON, A2A_JSON).containsAll(types(call, "Content-Type"))) {
      throw Failure.CONTENT_TYPE_NOT_SUPPORTED.because(
          "Set Content-Type to " + JSON + " or " + A2A_JSON + ".");
    }
  }

  static void requireJsonReply(Call call) {
    if (!allowsJson(types(call, "Accept"))) {
      throw Failure.CONTENT_TYPE_NOT_SUPPORTED.because(
          "Set Accept to " + JSON + " or " + A2A_JSON + ", or leave it out.");
    }
  }

  /** A reply in A2A's own media type, where the request names it and would take it. */
  static Reply reply(Call call, Object body) {
    List<String> accepted = types(call, "Accept");
    boolean named =
        accepted.contains(A2A_JSON)
            || (!accepted.contains(JSON) && types(call, "Content-Type").contains(A2A_JSON));
    return Reply.json(body).type(named ? A2A_JSON : JSON);
  }

  static boolean allowsJson(List<String> ranges) {
    return ranges.isEmpty()
        || ranges.stream().anyMatch(Set.of(JSON, A2A_JSON, "application/*", "*/*")::contains);
  }

  /** A media type without its parameters. */
  static String bare(String type) {
    int parameters = type.indexOf(';');
    return (parameters < 0 ? type : type.substring(0, parameters)).strip().toLowerCase(Locale.ROOT);
  }

  private static List<String> types(Call call, String header) {
    return Stream.of(requireNonNullElse(call.header(header), "").split(",", -1))
        .map(Headers::bare)
        .filter(type -> !type.isEmpty())
        .toList();
  }
}
