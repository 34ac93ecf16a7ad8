// The end of a game: its score's parts, its receipt, and publishing for those who want it.

import { api } from "../lib/api.js";
import { byId, download, el, reporting } from "../lib/dom.js";
import { localTime } from "../lib/time.js";
import { spaced, worded } from "../verify/words.js";
import { player } from "./setup.js";

const { game, shelf, ranksAPage } = byId("solo").dataset;

/** `onPublished` takes the arena's reply, and `onNameWanted` leads a guest to the name field. */
export function showResult(run, handlers) {
  const { result, watchUrl, receipt, expiresAt } = run.state;
  byId("breakdown").tBodies[0].replaceChildren(
    ...Object.entries(result.breakdown).map(([name, value]) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, spaced(name)),
        el("td", { class: "number" }, worded(value)),
      ),
    ),
  );
  byId("watch").href = watchUrl;
  byId("sealed").hidden = run.request.mode !== "daily";
  byId("unsealed").textContent = localTime(expiresAt);
  byId("receipt").onclick = () =>
    download(`${game}-receipt.json`, `${JSON.stringify({ receipt }, null, 2)}\n`);
  byId("publishing").replaceChildren(...publishing(run, handlers));
}

function publishing({ state, request, playerId, posted }, { onPublished, onNameWanted }) {
  const note = (...text) => el("p", { class: "muted" }, text);
  if (posted) {
    // The arena's rank is among every result of all time, on any board.
    const query = new URLSearchParams({
      game,
      ...request.options,
      kind: "human",
      period: "all-time",
      mode: "any",
      show: "all",
      page: Math.ceil(posted.rank / Number(ranksAPage)),
    });
    const link = el("a", { id: "ranks", href: `/leaderboard?${query}` }, "See the leaderboard");
    return [el("p", {}, `Published at rank ${posted.rank} of all time among people. `, link)];
  }
  if (shelf !== "true") return [note("This arena stores nothing, so it has no leaderboard.")];
  if (request.seed) return [note("A practice board does not rank.")];
  if (!state.publishable)
    return [
      note("A guest's game cannot be published."),
      el("p", {}, el("button", { onclick: onNameWanted }, "Play the next under a name")),
    ];
  const owner = player();
  if (owner?.playerId !== playerId)
    return [note("This browser no longer holds the player who could publish this game.")];
  const onclick = reporting(byId("notice"), async () =>
    onPublished(
      await api("/api/results", { body: { receipt: state.receipt }, token: owner.token }),
    ),
  );
  return [
    note(
      "Publishing shows your name, ",
      el("bdi", {}, owner.name),
      ", your score and your moves to everyone.",
    ),
    el("p", {}, el("button", { id: "publish", onclick }, "Publish to the people's leaderboard")),
  ];
}
