// Pictures of square boards, drawn with 40 units to a cell.

import { svg } from "../lib/dom.js";

export const CELL = 40;

export const picture = (side, label, ...children) =>
  svg(
    "svg",
    {
      class: "board-picture",
      viewBox: `0 0 ${side * CELL} ${side * CELL}`,
      role: "img",
      "aria-label": label,
    },
    children,
  );

export const centre = (index) => (index + 0.5) * CELL;

/** A group whose origin is the middle of a cell. */
export const at = (row, column, name, ...children) =>
  svg("g", { class: name, transform: `translate(${centre(column)} ${centre(row)})` }, children);

/** A square about the origin. */
export const square = (name, side = CELL, rx = 0) =>
  svg("rect", { class: name, x: -side / 2, y: -side / 2, width: side, height: side, rx });

export const path = (name, d) => svg("path", { class: name, d });

export const circle = (name, r, cx = 0, cy = 0) => svg("circle", { class: name, r, cx, cy });

export const text = (name, words, x = 0, y = 0) =>
  svg("text", { class: `board-text ${name}`, x, y }, words);

/** `{ tile, row, column }` for each character of a view's rows. */
export const tilesOf = (rows) =>
  rows.flatMap((line, row) => [...line].map((tile, column) => ({ tile, row, column })));

export const place = ({ row, column }) => `row ${row}, column ${column}`;
