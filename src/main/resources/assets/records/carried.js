// Shows standings that the visitor carries, once the arena has checked them.

import { api } from "../lib/api.js";
import { byId, el } from "../lib/dom.js";
import { claimed } from "../lib/saved-text.js";
import { statementInput } from "../lib/statement-input.js";
import { standingsView } from "./standings-view.js";

const shown = byId("carried");
const { player } = shown.dataset;

async function show(_first, statements) {
  shown.replaceChildren();
  const ofType = (type) => statements.filter((one) => claimed(one, 0).typ === type);
  const [folded, { games }] = await Promise.all([
    api("/api/standings", {
      body: { standings: ofType("standings"), receipts: ofType("receipt") },
    }),
    api("/api/games"),
  ]);
  const title = (id) => games.find((game) => game.id === id)?.title ?? id;
  const view = standingsView(folded, title, player);
  if (view.length === 0) {
    throw new Error(`These standings hold no run${player && " by this player"}. Try others.`);
  }
  const runs = `${folded.entries} ${folded.entries === 1 ? "run" : "runs"}`;
  const verdict = el(
    "p",
    { class: "notice good", tabindex: -1 },
    `Signed by this arena: ${runs}. Standings show that these happened, not that there were no others.`,
  );
  shown.replaceChildren(verdict, ...view);
  verdict.focus();
}

byId("statement").append(
  statementInput({
    label: "Standings or receipts",
    button: "Show the standings",
    types: ["standings", "receipt"],
    onStatement: show,
  }),
);
