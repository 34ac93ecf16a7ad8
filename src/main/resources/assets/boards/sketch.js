// Small parts that the arcade games' pictures and controls are made of.

import { el, svg } from "../lib/dom.js";
import { isShortcut } from "./frame.js";

export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

const columnName = (x) => String.fromCharCode(65 + x);

export const cellName = ({ x, y }) => `${columnName(x)}${y + 1}`;

export const picture = (viewBox, description, ...children) =>
  svg("svg", { class: "board-picture", viewBox, role: "img", "aria-label": description }, children);

/** A group whose origin is at x, y. */
export const placed = (x, y, kind, ...children) =>
  svg("g", { class: kind, transform: `translate(${x} ${y})` }, children);

/** A group whose origin is the middle of a cell. Cells are ten units wide. */
export const inCell = ({ x, y }, kind, ...children) =>
  placed(x * 10 + 5, y * 10 + 5, kind, children);

export const path = (kind, d) => svg("path", { class: kind, d });

export const disc = (kind, r, cx = 0, cy = 0) => svg("circle", { class: kind, r, cx, cy });

export const square = (kind, side, rx) =>
  svg("rect", { class: kind, x: -side / 2, y: -side / 2, width: side, height: side, rx });

/** Text centred on x, y. */
export const words = (kind, size, x, y, text) =>
  svg(
    "text",
    { class: kind, "font-size": size, x, y, dy: "0.35em", "text-anchor": "middle" },
    text,
  );

/** Letters above a grid and numbers to its left, in a margin of the given width. */
export const rulers = (side, margin) =>
  times(side, (at) => [
    words("ruler", margin * 0.6, at * 10 + 5, -margin / 2, columnName(at)),
    words("ruler", margin * 0.6, -margin / 2, at * 10 + 5, at + 1),
  ]);

/** A button whose `key`, as `KeyboardEvent.key` spells it, works within `withKeys`. */
export const keyButton = (key, attributes, ...children) =>
  el("button", { type: "button", "aria-keyshortcuts": key, ...attributes }, children);

/** Lets each `keyButton` in a board be pressed by its key while the focus is in that board. */
export function withKeys(board) {
  board.tabIndex = -1;
  board.addEventListener("keydown", (event) => {
    const button = [...board.querySelectorAll("[aria-keyshortcuts]")].find(
      (each) => each.getAttribute("aria-keyshortcuts").toLowerCase() === event.key.toLowerCase(),
    );
    if (!button || isShortcut(event)) return;
    event.preventDefault();
    if (!event.repeat) button.click();
  });
  return board;
}
