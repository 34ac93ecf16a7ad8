package dev.tallystick.driver;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tallystick.receipt.Agent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a run was asked to do, which a resumed run must ask again.
 *
 * @param games in order of name
 * @param server null for an arena inside the process
 * @param settings the player's
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Plan(
    List<String> games,
    int boards,
    @Nullable String seed,
    @Nullable String server,
    Agent agent,
    Map<String, String> settings) {
  public Plan {
    games = games.stream().distinct().sorted().toList();
    requireNonNull(agent, "agent");
    requireNonNull(settings, "settings");
  }

  /** What this plan has that a later one does not, in the user's terms. */
  List<String> differences(Plan later) {
    Map<String, String> was = terms();
    Map<String, String> is = later.terms();
    return Stream.concat(was.keySet().stream(), is.keySet().stream())
        .distinct()
        .filter(term -> !Objects.equals(was.get(term), is.get(term)))
        .map(
            term ->
                "%s was %s and is now %s"
                    .formatted(term, shown(was.get(term)), shown(is.get(term))))
        .toList();
  }

  private Map<String, String> terms() {
    var terms = new LinkedHashMap<String, String>();
    terms.put("--games", String.join(",", games));
    terms.put("--boards", String.valueOf(boards));
    terms.put("--seed", seed);
    terms.put("--server", server);
    terms.put("the agent's name", agent.name());
    terms.putAll(settings);
    return terms;
  }

  private static String shown(@Nullable String value) {
    return value == null ? "not given" : "\"" + value + "\"";
  }
}
