// Puts each game's drawn board in place of its text picture, and gives times in the reader's zone.

import { drawBoard } from "./boards/index.js";
import { localise } from "./lib/time.js";

for (const thumbnail of document.querySelectorAll(".thumbnail")) {
  thumbnail.replaceChildren(drawBoard(thumbnail.dataset.game, JSON.parse(thumbnail.dataset.view)));
}
localise(document);
