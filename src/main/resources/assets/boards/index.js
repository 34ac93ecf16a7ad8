// Every game's board. A game's module exports `draw(view)` and `play({ onAction })`.

import * as plain from "./plain.js";

const BOARDS = new Map([]);

const boardOf = (gameId) => BOARDS.get(gameId) ?? plain;

/** A still picture of a view. */
export const drawBoard = (gameId, view) => boardOf(gameId).draw(view);

/** A board with its controls: `{ element, update(view, legalActions) }`. */
export const playBoard = (gameId, { onAction }) => boardOf(gameId).play({ onAction });
