// A grid of buttons with one tab stop, which the arrow keys move.

import { el } from "../lib/dom.js";
import { isShortcut } from "./frame.js";

/**
 * Gives `{ element, cells }`, with `cells[row][column]` a button for the caller to name and fill.
 * The buttons last as long as the grid, so focus survives a repaint. Inside a `.board-stage` the
 * grid lies, transparent, over the picture. `onPick(row, column)` is a click, Enter or Space.
 */
export function buttonGrid({ rows, columns, label, onPick, onKey }) {
  const clamp = (value, count) => Math.max(0, Math.min(count - 1, value));
  const cell = (row, column) =>
    el("button", {
      type: "button",
      tabindex: row + column === 0 ? 0 : -1,
      "data-cell": `${row},${column}`,
      onclick: () => onPick(row, column),
      onfocus: ({ target }) => {
        element.querySelector('[tabindex="0"]').tabIndex = -1;
        target.tabIndex = 0;
      },
      onkeydown: (event) => {
        if (isShortcut(event)) return;
        const next = {
          ArrowUp: [row - 1, column],
          ArrowDown: [row + 1, column],
          ArrowLeft: [row, column - 1],
          ArrowRight: [row, column + 1],
          Home: [row, 0],
          End: [row, columns - 1],
        }[event.key];
        if (!next) return onKey?.(event, row, column);
        event.preventDefault();
        cells[clamp(next[0], rows)][clamp(next[1], columns)].focus();
      },
    });
  const cells = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cell(row, column)),
  );
  const element = el(
    "div",
    { class: "board-grid", role: "grid", "aria-label": label },
    cells.map((line) =>
      el(
        "div",
        { role: "row" },
        line.map((button) => el("div", { role: "gridcell" }, button)),
      ),
    ),
  );
  return { element, cells };
}
