// Draws each game's example board on its card.

import { drawBoard } from "../boards/index.js";
import { api } from "../lib/api.js";

const DUEL = { round: 1, weight: 3, glyph: "P", moves: ["P", "R"], points: [7, 0], scores: [7, 0] };

for (const thumb of document.querySelectorAll(".thumb")) {
  const { game, seats } = thumb.dataset;
  const example = seats === "1" ? api(`/api/games/${game}`) : Promise.resolve({ view: DUEL });
  example.then(({ view }) => thumb.append(drawBoard(game, view)));
}
