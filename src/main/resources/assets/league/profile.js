// An agent's runs and versions, on its public page and in its owner's workshop.

import { el } from "../lib/dom.js";
import { empty, offers, pager, table } from "./tables.js";
import { CHALLENGES, describe, outcomeOf, runsOutside, titleOf } from "./words.js";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const when = (instant) => el("time", { datetime: instant }, WHEN.format(new Date(instant)));

export const isPlaying = (profile) => profile.runs.some(({ status }) => status === "active");

/** Only the owner is given `cancel`, which makes a run's button handler. */
export function profileView(profile, cancel) {
  const headings = ["Run", "As White", "As Black", "Status"];
  const rows = profile.runs.map((run) => runRow(profile, run, cancel));
  return [
    el("h2", { id: "runs" }, "Runs"),
    rows.length ? table("Runs", headings, rows) : empty("No runs yet."),
    pager(profile, "runs", "runs"),
    el("h2", {}, "Versions"),
    el(
      "div",
      { class: "cards" },
      profile.versions.map((version) => versionCard(profile, version)),
    ),
  ];
}

function runRow({ versions }, run, cancel) {
  const own = (id) => versions.find((version) => version.id === id);
  const rival = own(run.opponent_id);
  const against = rival ? ` against v${rival.number}` : "";
  return [
    [
      `${CHALLENGES[run.challenge]}, v${own(run.version_id).number}${against}`,
      el("small", {}, when(run.created_at)),
    ],
    ...run.games.map((game) => [
      el(
        "a",
        { href: game.receipt ? `/watch#${game.receipt}` : `/matches/${game.match_id}` },
        outcomeOf(game),
      ),
      el("small", {}, `${game.plies} ${game.plies === 1 ? "ply" : "plies"}`),
    ]),
    [
      el("span", { class: `tag ${run.status === "active" ? "warn" : ""}` }, run.status),
      run.cancel_reason && el("small", {}, run.cancel_reason),
      run.status === "active" && [
        el("small", {}, "until ", when(run.expires_at)),
        cancel && el("button", { class: "cancel", onclick: cancel(run) }, "Cancel"),
      ],
    ],
  ];
}

function versionCard({ id, connected }, version) {
  const { config } = version;
  const fact = (name, value, tag = "span") =>
    value && [el("dt", {}, name), el("dd", {}, el(tag, {}, value))];
  return el(
    "article",
    { class: "card version" },
    el("h3", {}, titleOf(version)),
    el("p", {}, describe(config)),
    el(
      "dl",
      {},
      runsOutside(config) && [
        // A client need not announce itself, so silence does not mean that none is running.
        fact("Its client", connected.includes(version.id) && "Connected"),
        fact("Model", config.model),
        fact("Prompt", config.prompt),
      ],
      fact("Notes", config.notes),
      fact("Forked from", version.forked_from, "code"),
      fact("Configuration hash", version.config_hash, "code"),
    ),
    offers(id, version),
  );
}
