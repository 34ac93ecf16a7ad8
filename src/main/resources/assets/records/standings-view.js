// Draws the reply of POST /api/standings. The ranking is the server's.

import { el } from "../lib/dom.js";
import { figures, table } from "./tables.js";

/** Anyone can take any name, so a player is told apart by the start of their id. */
const named = ({ name, playerId }) => [
  el("bdi", {}, name),
  " ",
  el("small", { class: "muted" }, playerId ? `player ${playerId.slice(0, 8)}` : "guest"),
];

const RUN = [
  ["Score", "number", (line) => el("b", {}, line.score)],
  ["Result", "", (line) => line.status],
  ["Moves", "number wide", (line) => line.moves],
  ["Day", "wide", (line) => line.day],
];

function leaderboard(board, title) {
  const tags = [
    board.human ? "people" : "agents",
    [board.seedSource, "board", board.day ?? board.seedCommitment?.slice(0, 8)].join(" "),
    ...Object.entries(board.options).map(([name, value]) => `${name}: ${value}`),
    board.continuity,
    board.oneAttempt && "one attempt",
    `rules ${board.rules}`,
  ];
  return el(
    "section",
    { class: "card ranking" },
    el("h3", {}, title(board.game)),
    el(
      "p",
      { class: "row" },
      tags.filter(Boolean).map((tag) => el("span", { class: "tag" }, tag)),
    ),
    table(
      board.entries,
      ["Rank", "number", (line) => line.rank],
      ["Player", "name", named],
      ...RUN,
    ),
  );
}

const profile = (player, title, open) =>
  el(
    "details",
    { class: "card profile", open },
    el("summary", {}, named(player)),
    figures(player),
    table(
      Object.entries(player.games),
      ["Game", "name", ([game]) => title(game)],
      ["Runs", "number", ([, at]) => at.runs],
      ["Wins", "number", ([, at]) => at.wins],
      ["Best score", "number", ([, at]) => at.bestScore],
    ),
    el("h3", {}, "Latest results"),
    table(player.results, ["Game", "name", (line) => title(line.game)], ...RUN),
  );

const league = (players) =>
  el(
    "div",
    { class: "card league" },
    table(
      players,
      ["Player", "name", named],
      ["Points", "number", ({ progress }) => el("b", {}, progress.points)],
      ["Tier", "", ({ progress }) => progress.tier],
      ["Cleared", "list", ({ progress }) => progress.cleared.join(", ") || "none"],
      ["Completed", "wide", ({ progress }) => progress.completed.join(", ") || "none"],
    ),
  );

const part = (heading, cards) =>
  cards.length ? [el("h2", {}, heading), el("div", { class: "stack" }, cards)] : [];

/** With a player's id, only what is theirs. `title` names a game. */
export function standingsView(folded, title, playerId) {
  const wanted = (player) => !playerId || player.playerId === playerId;
  const profiles = folded.profiles.filter(wanted);
  const entrants = folded.league.filter(wanted);
  return [
    part(
      "Leaderboards",
      playerId ? [] : folded.leaderboards.map((board) => leaderboard(board, title)),
    ),
    part(
      playerId ? "Profile" : "Profiles",
      profiles.map((player) => profile(player, title, profiles.length === 1)),
    ),
    part("League progress", entrants.length ? [league(entrants)] : []),
  ].flat();
}
