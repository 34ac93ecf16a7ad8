// What every board shares: the frame, the row of figures, and one action at a time.

import { el } from "../lib/dom.js";

/** A board's outer element, which is also the container that its type is sized by. */
export const frame = (name, ...children) => el("div", { class: `board ${name}` }, children);

/** `{ Lives: 3 }` as a row of labelled figures. A null value is left out. */
export const figures = (values) =>
  el(
    "dl",
    { class: "board-figures" },
    Object.entries(values)
      .filter(([, value]) => value != null)
      .map(([label, value]) => el("div", {}, el("dt", {}, label), el("dd", {}, value))),
  );

export const hint = (text) => el("p", { class: "board-hint" }, text);

/** Sends an action only if it is legal and the last one has been answered. */
export function sender(onAction) {
  let busy = false;
  const gate = {
    legal: [],
    allows: (action) => gate.legal.includes(action),
    async send(action) {
      if (busy || !gate.allows(action)) return;
      busy = true;
      try {
        await onAction([action]);
      } finally {
        busy = false;
      }
    },
  };
  return gate;
}

/** Leaves the browser's own shortcuts alone. */
export const isShortcut = (event) => event.ctrlKey || event.metaKey || event.altKey;
