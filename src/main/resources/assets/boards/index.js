// Every game's board. A game's module exports `draw(view)` and `play({ onAction })`.

import * as chess from "./chess.js";
import * as mazeRunner from "./maze-runner.js";
import * as minefield from "./minefield.js";
import * as packetRun from "./packet-run.js";
import * as plain from "./plain.js";

const BOARDS = new Map([
  ["chess", chess],
  ["maze-runner", mazeRunner],
  ["minefield", minefield],
  ["packet-run", packetRun],
]);

const boardOf = (gameId) => BOARDS.get(gameId) ?? plain;

/** A still picture of a view. */
export const drawBoard = (gameId, view) => boardOf(gameId).draw(view);

/** A board with its controls: `{ element, update(view, legalActions) }`. */
export const playBoard = (gameId, { onAction }) => boardOf(gameId).play({ onAction });
