// Puts each game's drawn board in place of its text picture.

import { drawBoard } from "./boards/index.js";

for (const thumbnail of document.querySelectorAll(".thumbnail")) {
  thumbnail.replaceChildren(drawBoard(thumbnail.dataset.game, JSON.parse(thumbnail.dataset.view)));
}
