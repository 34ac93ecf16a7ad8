// For a game with no board of its own: the view's fields as text, and a list of its actions.

import { el } from "../lib/dom.js";
import { frame, sender } from "./frame.js";

const text = (view) => el("pre", {}, JSON.stringify(view, null, 2));

export const draw = (view) => frame("plain", text(view));

export function play({ onAction }) {
  const gate = sender(onAction);
  const shown = el("div");
  const choice = el("select", { "aria-label": "Action" });
  const go = el("button", { type: "button", onclick: () => gate.send(choice.value) }, "Play");
  return {
    element: frame("plain", shown, el("div", { class: "row" }, choice, go)),
    update(view, legalActions = []) {
      gate.legal = legalActions;
      shown.replaceChildren(text(view));
      choice.replaceChildren(...legalActions.map((action) => el("option", {}, action)));
      go.setAttribute("aria-disabled", legalActions.length === 0);
    },
  };
}
