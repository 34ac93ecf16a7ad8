// Controls for a game in which one figure walks a square board.

import { el } from "../lib/dom.js";
import { figures, frame, hint, isShortcut, sender } from "./frame.js";

const WAYS = {
  left: { face: "←", keys: ["arrowleft", "a"] },
  up: { face: "↑", keys: ["arrowup", "w"] },
  down: { face: "↓", keys: ["arrowdown", "s"] },
  right: { face: "→", keys: ["arrowright", "d"] },
  wait: { face: "Wait", keys: [" ", "."] },
};

function wayTowards(event, box, view) {
  const cell = box.width / view.board.length;
  const right = Math.floor((event.clientX - box.left) / cell) - view.column;
  const down = Math.floor((event.clientY - box.top) / cell) - view.row;
  if (right === 0 && down === 0) return "wait";
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** `actions` maps each of the game's ways to its action; `paint` and `count` take a view. */
export function steered({ name, help, actions, paint, count, summary, onAction }) {
  const gate = sender(onAction);
  let shown;

  const go = (way) => actions[way] && gate.queue(actions[way]);

  const counts = el("div");
  const spoken = el("p", { class: "unseen", "aria-live": "polite" });
  const stage = el("div", {
    class: "board-stage board-steered",
    tabindex: 0,
    role: "application",
    "aria-label": `The board. ${help}`,
    onclick: (event) => shown && go(wayTowards(event, stage.getBoundingClientRect(), shown)),
  });
  const buttons = Object.keys(actions).map((way) =>
    el(
      "button",
      { type: "button", "data-way": way, "aria-label": way, onclick: () => go(way) },
      WAYS[way].face,
    ),
  );
  const pad = el("div", { class: "board-tools" }, buttons);
  const element = frame(name, counts, stage, pad, hint(help), spoken);

  element.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const way = Object.keys(actions).find((each) => WAYS[each].keys.includes(key));
    if (!way || isShortcut(event) || (key === " " && event.target !== stage)) return;
    if (gate.legal.length === 0) return;
    event.preventDefault();
    if (!event.repeat || gate.waiting === 0) go(way);
  });

  return {
    element,
    update(view, legalActions = []) {
      shown = view;
      gate.legal = legalActions;
      counts.replaceChildren(figures(count(view)));
      stage.replaceChildren(paint(view));
      stage.setAttribute("aria-disabled", legalActions.length === 0);
      spoken.textContent = summary(view);
      for (const button of buttons) {
        button.setAttribute("aria-disabled", !gate.allows(actions[button.dataset.way]));
      }
    },
  };
}
