// Birb Flight: the whole course, with a column for each turn.

import { el, svg } from "../lib/dom.js";
import { figures, frame, hint } from "./frame.js";
import { disc, keyButton, path, picture, placed, times, withKeys } from "./sketch.js";

const [COLUMN, ROW] = [10, 14];
const EVENTS = {
  start: "Ready",
  flew: "Flying",
  "passed-gate": "Through the gate",
  "missed-gate": "Hit a gate",
  "left-sky": "Left the sky",
};
const MOVES = [
  { action: "flap", name: "Flap", key: "ArrowUp", says: "↑ up a row", rise: -1 },
  { action: "wait", name: "Wait", key: "ArrowDown", says: "↓ down a row", rise: 1 },
];

// The picture has a spare row above and below the sky, for a birb that has left it.
const across = (turn) => (turn + 1) * COLUMN;
const down = (row) => (row + 1.5) * ROW;
const turnOf = (gate) => 2 * gate + 1;
const crashed = ({ event }) => event === "missed-gate" || event === "left-sky";

const birb = (view) =>
  placed(
    across(view.turn),
    down(view.row),
    "birb",
    crashed(view) &&
      path(
        "burst",
        "M0-10 2.5-6 7-7 6-2.5 10 0 6 2.5 7 7 2.5 6 0 10-2.5 6-7 7-6 2.5-10 0-6-2.5-7-7-2.5-6z",
      ),
    path("wing", "M-4 0-8-2.5-7 2z"),
    disc("body", 5),
    path("beak", "M4-1 8 .5 4 2z"),
    path("wing", "M-3.5 0Q-2 4.5 1 1z"),
    crashed(view) ? path("shut", "M.8-2.8l2 2m0-2-2 2") : disc("eye", 0.9, 2, -1.6),
  );

function gate(view, opening, at) {
  const passed = turnOf(at) < view.turn || (turnOf(at) === view.turn && !crashed(view));
  const post = (from, to) =>
    to > from &&
    svg("rect", { x: -2.5, y: (from + 1) * ROW, width: 5, height: (to - from) * ROW, rx: 1.2 });
  const lip = (y) => svg("rect", { x: -4, y, width: 8, height: 2.5, rx: 1 });
  return placed(
    across(turnOf(at)),
    0,
    passed ? "gate passed" : "gate",
    post(0, opening),
    post(opening + 1, view.rows),
    lip((opening + 1) * ROW - 2.5),
    lip((opening + 2) * ROW),
  );
}

function course(view, ...marks) {
  const [width, height] = [across(2 * view.gates.length + 1), (view.rows + 2) * ROW];
  const band = (kind, row, rows) =>
    svg("rect", { class: kind, y: (row + 1) * ROW, width, height: rows * ROW });
  return picture(
    `0 0 ${width} ${height}`,
    `Birb Flight. After turn ${view.turn} the birb is on row ${view.row}, counted from 0 at the top. The gates open on rows ${view.gates.join(", ")}.`,
    band("sky", -1, view.rows + 2),
    times(Math.ceil(view.rows / 2), (at) => band("lane", at * 2, 1)),
    times(width / 20, (at) =>
      svg("ellipse", { class: "cloud", cx: at * 20 + 10, rx: 15, ry: 10 + (at % 3) * 2 }),
    ),
    band("ground", view.rows, 1),
    view.gates.map((opening, at) => gate(view, opening, at)),
    path("finish", `M${across(2 * view.gates.length)} ${ROW}v${view.rows * ROW}`),
    marks,
    birb(view),
  );
}

const numbers = (view) =>
  figures({
    Turn: `${view.turn} of ${2 * view.gates.length}`,
    Score: view.score,
    Now: crashed(view) || view.turn < 2 * view.gates.length ? EVENTS[view.event] : "Home",
  });

export const draw = (view) => frame("birb-flight", numbers(view), course(view));

export function play({ onAction }) {
  let legal = [];
  const [top, shown] = [el("div"), el("div")];
  const spoken = el("p", { class: "unseen", role: "status" });
  const buttons = MOVES.map(({ action, name, key, says }) =>
    keyButton(
      key,
      { "data-action": action, onclick: () => legal.includes(action) && onAction([action]) },
      name,
      el("small", {}, says),
    ),
  );
  const element = frame(
    "birb-flight",
    top,
    shown,
    spoken,
    el("div", { class: "arcade-keys" }, buttons),
    hint(
      "Each move goes one step right. Use the buttons, or the up and down arrows, to meet each gap.",
    ),
  );
  return {
    element: withKeys(element),
    update(view, legalActions = []) {
      legal = legalActions;
      const landings = MOVES.filter(({ action }) => legal.includes(action)).map(({ rise }) =>
        disc("landing", 2.2, across(view.turn + 1), down(view.row + rise)),
      );
      const ahead = view.gates.find((_, at) => turnOf(at) > view.turn);
      top.replaceChildren(numbers(view));
      shown.replaceChildren(course(view, landings));
      spoken.textContent = `${EVENTS[view.event]}. Row ${view.row}. Next gate's row: ${ahead ?? "none"}.`;
      MOVES.forEach(({ action }, at) => {
        buttons[at].setAttribute("aria-disabled", !legal.includes(action));
      });
    },
  };
}
