// Four in a Row. Yellow discs carry a ring, so that colour is not all that tells the seats apart.

import { el, svg } from "../lib/dom.js";
import { departure, figures, frame, guardedFrame, hint, sender } from "./frame.js";
import { buttonGrid } from "./grid.js";
import { at, CELL, circle, text, tilesOf } from "./tiles.js";

const COLUMNS = 7;
const NAMES = ["Red", "Yellow"];
const DISCS = { X: "red", O: "yellow" };

/** How the game has ended, if it has. */
function outcome(view) {
  if (view.toMove.length > 0) return undefined;
  if (view.line.length > 0) return `${NAMES[(view.moves.length - 1) % 2]} wins`;
  return departure(view, NAMES) ?? "Draw";
}

function summary(view) {
  const last = view.moves.at(-1);
  const now = outcome(view) ?? `${NAMES[view.toMove[0]]} to move`;
  return `${last ? `Last disc in column ${last}. ` : ""}${now}.`;
}

function describe(view, column) {
  const discs = view.rows.map((row) => DISCS[row[column]]).filter(Boolean);
  return `Column ${column + 1}: ${discs.reverse().join(", ") || "empty"}`;
}

function paint(view) {
  const columns = Array.from({ length: COLUMNS }, (_, column) => column);
  const lastColumn = view.moves.at(-1) - 1;
  const lastRow = view.rows.findIndex((row) => DISCS[row[lastColumn]]);
  const wins = (row, column) =>
    view.line.some((cell) => cell.row === row && cell.column === column);
  return svg(
    "svg",
    {
      class: "board-picture",
      viewBox: `0 0 ${COLUMNS * CELL} ${(view.rows.length + 0.5) * CELL}`,
      role: "img",
      "aria-label": `Four in a Row. ${summary(view)} ${columns.map((column) => describe(view, column)).join(". ")}.`,
    },
    tilesOf(view.rows).map(({ tile, row, column }) =>
      at(
        row,
        column,
        DISCS[tile] ?? "free",
        wins(row, column) && circle("winning", 19.5),
        circle("disc", 16),
        tile === "O" && circle("ring", 10),
        row === lastRow && column === lastColumn && circle("last", 4),
      ),
    ),
    columns.map((column) => at(view.rows.length, column, null, text("number", column + 1, 0, -11))),
  );
}

const count = (view) =>
  figures({ You: NAMES[view.seat], Turn: NAMES[view.toMove[0]], Result: outcome(view) });

export const draw = (view) => frame("four-in-a-row", count(view), paint(view));

export function play({ onAction }) {
  const gate = sender(onAction);
  const counts = el("div");
  const drawing = el("div");
  const spoken = el("p", { class: "unseen", "aria-live": "polite" });
  const grid = buttonGrid({
    rows: 1,
    columns: COLUMNS,
    label: "Columns",
    onPick: (_, column) => gate.send(String(column + 1)),
    onKey: (event) => event.repeat || gate.send(event.key),
  });
  return {
    element: guardedFrame(
      "four-in-a-row",
      counts,
      el("div", { class: "board-stage" }, drawing, grid.element),
      hint("Pick a column to drop a disc: click, or use the arrow keys and Enter, or its number."),
      spoken,
    ),
    update(view, legalActions = []) {
      gate.legal = legalActions;
      counts.replaceChildren(count(view));
      drawing.replaceChildren(paint(view));
      spoken.textContent = summary(view);
      grid.cells[0].forEach((button, column) => {
        button.setAttribute("aria-label", describe(view, column));
        button.setAttribute("aria-disabled", !gate.allows(String(column + 1)));
      });
    },
  };
}
