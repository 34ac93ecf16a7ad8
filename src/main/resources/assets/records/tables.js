// Tables and figures for what the arena sends as JSON.

import { el } from "../lib/dom.js";

/** A column is its heading, its class, and what it shows of a row. */
export const table = (rows, ...columns) =>
  el(
    "table",
    { class: "runs" },
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        columns.map(([name, kind]) => el("th", { class: kind }, name)),
      ),
    ),
    el(
      "tbody",
      {},
      rows.map((row) =>
        el(
          "tr",
          {},
          columns.map(([, kind, cell]) => el("td", { class: kind }, cell(row))),
        ),
      ),
    ),
  );

export const figures = ({ runs, wins, games }) =>
  el(
    "dl",
    { class: "figures" },
    Object.entries({ Runs: runs, Wins: wins, Games: Object.keys(games).length }).map(
      ([name, value]) => el("div", { class: "card" }, el("dt", {}, name), el("dd", {}, value)),
    ),
  );
