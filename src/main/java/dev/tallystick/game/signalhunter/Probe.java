package dev.tallystick.game.signalhunter;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** One action: a tool used on a cell. */
record Probe(Tool tool, Cell cell) {
  static final List<Probe> ALL =
      Arrays.stream(Tool.values())
          .flatMap(tool -> Cell.ALL.stream().map(cell -> new Probe(tool, cell)))
          .toList();

  static final Map<String, Probe> BY_ACTION =
      ALL.stream().collect(Collectors.toUnmodifiableMap(Probe::action, probe -> probe));

  String action() {
    return tool + ":" + cell.x() + "," + cell.y();
  }

  Clue clue(Cell target) {
    return new Clue(tool, cell.x(), cell.y(), tool.reading(cell, target), tool.cost());
  }
}
