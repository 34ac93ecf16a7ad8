// The chessmen as outlines about the middle of a cell, so that no font is needed.

import { path } from "./tiles.js";

const FOOT = "M-11.5 16v-2a3 3 0 0 1 3-3h17a3 3 0 0 1 3 3v2z";
const ball = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;

const PIECES = {
  p: {
    name: "pawn",
    parts: [
      "M-7 11Q-2.5 6-2.5-1h5Q2.5 6 7 11z",
      ball(0, -7, 5),
      "M-4.5-3h9a1.5 1.5 0 0 1 0 3h-9a1.5 1.5 0 0 1 0-3z",
    ],
  },
  r: {
    name: "rook",
    parts: [
      "M-7.5 11-6-5H6L7.5 11z",
      "M-9.5-14h4.5v3.5h3V-14h4v3.5h3V-14h4.5v6.5L6-4.5H-6l-3.5-3z",
    ],
    lines: "M-4-4.5h8",
  },
  n: {
    name: "knight",
    parts: [
      "M-7 11C-7 5-1 3 0-3Q-3-.5-6 0L-9 3Q-13 3-13.5-1L-8-9Q-7-11-5-12L-5-16-1-13 1-16 2.5-12.5C10-10 11 0 9.5 11z",
    ],
    lines: "M-5-7.5l.6-.8M3.5-9Q8-4 7 7",
  },
  b: {
    name: "bishop",
    parts: [
      "M-6.5 11Q-3.5 8-3.5 4h7Q3.5 8 6.5 11z",
      "M0-13C8-7 9.5-1 4.5 3.5h-9C-9.5-1-8-7 0-13z",
      ball(0, -14.5, 2.2),
      "M-5.5 3h11a1.4 1.4 0 0 1 0 2.8h-11a1.4 1.4 0 0 1 0-2.8z",
    ],
    lines: "M3-7.5-.5-2.5",
  },
  q: {
    name: "queen",
    parts: [
      "M-8 11-13.5-8-7 0-7-12-2.3-1.5 0-14 2.3-1.5 7-12 7 0 13.5-8 8 11z",
      ball(-13.5, -9, 2),
      ball(-7, -12.5, 2),
      ball(0, -14.5, 2),
      ball(7, -12.5, 2),
      ball(13.5, -9, 2),
    ],
    lines: "M-7 6.5Q0 4.5 7 6.5",
  },
  k: {
    name: "king",
    parts: [
      "M-1.3-17.5h2.6v2.7H4v2.6H1.3V-7h-2.6v-5.2H-4v-2.6h2.7z",
      "M-4-3Q-4-9 0-9T4-3L0 4z",
      "M-7.5 11C-8 5-13.5 3-13.5-2-13.5-8-3-9 0-1 3-9 13.5-8 13.5-2 13.5 3 8 5 7.5 11z",
    ],
    lines: "M0 0v5M-6.5 6.5Q0 4.5 6.5 6.5",
  },
};

/** A letter is as in a FEN: a capital for White. */
export const colourOf = (letter) => (letter === letter.toUpperCase() ? "white" : "black");

export const kindOf = (letter) => PIECES[letter.toLowerCase()].name;

export function outline(letter) {
  const { parts, lines } = PIECES[letter.toLowerCase()];
  const colour = colourOf(letter);
  return [
    [...parts, FOOT].map((part) => path(`piece ${colour}`, part)),
    lines && path(`carving ${colour}`, lines),
  ];
}
