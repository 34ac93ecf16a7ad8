package dev.tallystick.shelf;

import dev.tallystick.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisDataException;

/** The settings that the witness needs of a Redis server. */
final class RedisSettings {
  private record Need(String setting, String value, boolean vital, String otherwise) {}

  private static final List<Need> NEEDS =
      List.of(
          new Need("appendonly", "yes", true, "a restart would lose results and rewind games"),
          new Need("maxmemory-policy", "noeviction", true, "a full server would drop records"),
          new Need(
              "appendfsync", "always", false, "a crash can lose acknowledged results and moves"),
          new Need(
              "no-appendfsync-on-rewrite",
              "no",
              false,
              "a crash during a rewrite can lose acknowledged results and moves"));

  private RedisSettings() {}

  /** Refuses where a vital setting is wrong, and gives a warning for any other. */
  static List<String> check(Jedis redis) {
    var changes = new ArrayList<String>();
    var unchecked = new ArrayList<String>();
    boolean refused = false;
    for (Need need : NEEDS) {
      String actual = valueOf(need.setting(), redis);
      if (actual == null) {
        unchecked.add(need.setting() + " " + need.value());
      } else if (!actual.equals(need.value())) {
        refused |= need.vital();
        changes.add(
            "The shelf's server has `%s %s`, so %s. Set `%s %s` in its configuration."
                .formatted(need.setting(), actual, need.otherwise(), need.setting(), need.value()));
      }
    }
    if (refused) {
      throw Refusal.Kind.BAD_INPUT.because("bad_shelf_settings", String.join("\n", changes));
    }
    if (!unchecked.isEmpty()) {
      changes.add(
          "The shelf's server does not show its settings. See for yourself that it has: %s."
              .formatted(String.join(", ", unchecked)));
    }
    return changes;
  }

  /** Hosted servers often withhold CONFIG. */
  private static @Nullable String valueOf(String setting, Jedis redis) {
    try {
      return redis.configGet(setting).get(setting);
    } catch (JedisDataException withheld) {
      return null;
    }
  }
}
