package dev.tallystick.arena.tables;

import static java.util.Objects.requireNonNull;

import dev.tallystick.game.House;
import dev.tallystick.proof.receipt.Agent;
import dev.tallystick.shelf.Drawer;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The tables that contests schedule. Each is made when it is first needed, and an entrant's coming
 * takes the place of an invite.
 */
public final class ScheduledTables {
  /**
   * One table of a schedule.
   *
   * @param house the house player of each seat that has one
   */
  public record Plan(String id, Table.Terms terms, Map<Integer, House> house) {}

  private final Drawer<Table> tables;
  private final TableStore store;
  private final InstantSource clock;

  ScheduledTables(Drawer<Table> tables, TableStore store, InstantSource clock) {
    this.tables = tables;
    this.store = store;
    this.clock = clock;
  }

  private Table fresh(Plan plan) {
    List<String> names = requireNonNull(plan.terms().contest()).names();
    List<Seat> seats =
        IntStream.range(0, names.size())
            .mapToObj(
                seat ->
                    plan.house().containsKey(seat)
                        ? Seat.of(
                            Agent.declared(names.get(seat), null, null),
                            plan.house().get(seat),
                            false)
                        : Seat.FREE)
            .toList();
    return new Table(plan.id(), plan.terms(), Phase.WAITING, seats, List.of(), clock.millis());
  }

  /** Makes the table unless it is there, and takes any timeouts that have fallen due. */
  public SeenTable open(Plan plan) {
    tables.create(plan.id(), fresh(plan));
    return store.look(plan.id());
  }

  /** The same, and seats an entrant who has come for the first time. */
  public SeenTable arrive(Plan plan, int seat, Agent agent) {
    tables.create(plan.id(), fresh(plan));
    return store.change(
        plan.id(),
        (state, now) -> {
          Seat own = state.table().seats().get(seat);
          return !state.table().phase().hasEnded() && (own.awaitsPlayer() || own.absent())
              ? state.with(seat, empty -> empty.takenBy(agent, null)).startedIfFull(now)
              : state;
        });
  }

  /** Plays a table at which the house has every seat. Only its contest keeps anything of it. */
  public void playOut(Plan plan) {
    store.playOut(fresh(plan));
  }

  /**
   * Aborts a table, if it was ever made and its game is still going on. A game that has ended gives
   * its contest the receipt.
   */
  public void close(String id) {
    if (tables.get(id).isPresent()) {
      store.change(
          id, (state, now) -> state.table().phase().hasEnded() ? state : state.aborted(now));
    }
  }
}
