package dev.tallystick.arena.tables;

import dev.tallystick.refusal.Feature;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.shelf.Drawer;
import dev.tallystick.shelf.Place;
import dev.tallystick.shelf.Quota;
import dev.tallystick.shelf.Shelf;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * The list of open tables. An entry only points at its table, which says whether a seat is free.
 */
final class Lobby {
  private static final int MOST_LISTED = 100;

  private final Drawer<Instant> listed;
  private final Quota perClient;
  private final TableStore store;
  private final Set<Feature> off;

  Lobby(Shelf shelf, TableStore store, Tables.Caps caps) {
    this.listed =
        shelf
            .drawer(Place.session("open-tables"), Instant.class, caps.open(), lapses -> lapses)
            .needingShelf(Tables.CARRIED);
    this.perClient =
        new Quota(shelf, "open-tables", caps.clientOpen(), "open tables an hour for each client");
    this.store = store;
    this.off = caps.off();
  }

  void requireOn() {
    Feature.OPEN_TABLES.requireOn(off);
  }

  /** A key begins with the time, so that keys sort by age. */
  private static String key(Table table) {
    return "%015d-%s".formatted(table.changedAt(), table.id());
  }

  void add(Table table, String client) {
    listed.requireRoom();
    perClient.take(client, 1, table.fillBy());
    listed.create(key(table), table.fillBy());
  }

  /** The newest tables with a free seat. Those that have filled are struck off on the way. */
  List<SeenTable> list() {
    requireOn();
    var open = new ArrayList<SeenTable>();
    for (String key : listed.keys("").stream().sorted(Comparator.reverseOrder()).toList()) {
      if (open.size() == MOST_LISTED) {
        break;
      }
      try {
        SeenTable table = store.look(key.substring(key.indexOf('-') + 1));
        if (table.table().phase() == Phase.WAITING) {
          open.add(table);
        } else {
          listed.remove(key);
        }
      } catch (Refusal refusal) {
        // A table that is not there may be about to be stored, so its entry is left to lapse.
        if (refusal.code().equals("shelf_unavailable")) {
          throw refusal;
        }
      }
    }
    return open;
  }
}
