// Birb Flight on boardgame.io's server with its in-memory store, for the benchmark's `games`.
import { readFileSync } from "node:fs";
import boardgame from "boardgame.io/dist/cjs/server.js";

const rules = JSON.parse(readFileSync(process.argv[2], "utf8"));

function fly(G, change) {
  G.turn += 1;
  G.row += change;
  if (G.row < 0 || G.row >= G.rows) {
    G.event = "left-sky";
  } else if (G.turn % 2 === 0) {
    G.event = "flew";
    G.score += rules.openPoints;
  } else if (G.row === G.gates[(G.turn - 1) / 2]) {
    G.event = "passed-gate";
    G.score += rules.gatePoints;
  } else {
    G.event = "missed-gate";
  }
}

const birbFlight = {
  name: "birb-flight",
  // The arena keeps no undo stack either.
  disableUndo: true,
  setup: (_, { gates }) => ({
    turn: 0,
    row: rules.startRow,
    rows: rules.rows,
    gates,
    score: 0,
    event: "start",
  }),
  moves: { flap: ({ G }) => fly(G, -1), wait: ({ G }) => fly(G, 1) },
  endIf: ({ G }) => {
    if (G.event === "left-sky" || G.event === "missed-gate") {
      return { status: "lost", score: G.score };
    }
    return G.turn === rules.turns ? { status: "won", score: G.score } : undefined;
  },
};

// `port` goes to Node's `listen` as it is, which is the only way to name a host.
const { appServer } = await boardgame
  .Server({ games: [birbFlight], origins: [] })
  .run({ port: { port: 0, host: "127.0.0.1" } });
console.log(`boardgame.io is listening on http://127.0.0.1:${appServer.address().port}`);
