// An entrant's page. Boards are played here, so that a table which opens meanwhile is not missed.

import { playBoard } from "../boards/index.js";
import { api } from "../lib/api.js";
import { byId, el, reporting } from "../lib/dom.js";
import { localTime } from "../lib/time.js";
import { focusBoard } from "../play/focus.js";
import { Session } from "../play/session.js";
import { patiently } from "../tables/follow.js";
import { hold as holdTable } from "../tables/held.js";
import { held } from "./held.js";

const WAIT_SECONDS = 20;
const MOST_BOARDS_LISTED = 12;
const { id, games } = byId("desk").dataset;
const GAMES = JSON.parse(games);
const notice = byId("notice");
const pageTitle = document.title;
const { entrantToken } = held(id);
let agenda;
let current;

const about = ({ game }) => GAMES.find((each) => each.id === game);
const titleOf = (game) =>
  `${about(game).title}, ${game.board ? `board ${game.board}` : `round ${game.round}`}`;

async function openBoard(offer) {
  const { game, stateToken } = offer;
  const first = await api(`/api/games/${game}/state`, { body: { stateToken } }).catch((refusal) => {
    if (!refusal.stateToken) throw refusal;
    return api(`/api/games/${game}/state`, { body: { stateToken: refusal.stateToken } });
  });
  const session = new Session(game, first, (state) => {
    if (session === current) draw(state);
    if (state.result) reporting(notice, ask)();
  });
  const board = playBoard(game, {
    onAction: (actions) => reporting(notice, () => session.play(actions))(),
  });
  function draw({ view, legalActions, score, result }) {
    board.update(view, legalActions);
    byId("score").textContent = `${result ? "This board is finished. " : ""}Score ${score}.`;
    if (result) byId("score").focus();
  }
  current = session;
  byId("playing").textContent = titleOf(offer);
  byId("objective").textContent = about(offer).objective;
  byId("rules").href = `/rules/${game}`;
  byId("board").replaceChildren(board.element);
  byId("board").hidden = byId("progress").hidden = false;
  draw(first);
  focusBoard(byId("board"));
}

async function openTable({ game, seatToken }) {
  const { tableId, seat } = await api("/api/tables/state", { body: { seatToken } });
  holdTable(tableId, { game, tokens: { [seat]: seatToken } });
  location.assign(`/tables/${tableId}`);
}

/** The game's latest token is looked up at the click, since a button outlasts many replies. */
function opener(game, open, attributes, text) {
  const latest = () => agenda.games.find(({ number }) => number === game.number) ?? game;
  return el("button", { ...attributes, onclick: reporting(notice, () => open(latest())) }, text);
}

function status({ phase, entrant, finished, scheduled, closesAt }) {
  const closing = `The contest closes by ${localTime(closesAt)}.`;
  const now = {
    done: "You have no more games.",
    wait: `Keep this page in view: your next game will appear here. ${closing}`,
    play: closing,
  }[phase];
  const count = phase === "done" ? "" : `Games finished: ${finished} of ${scheduled}. `;
  return ["You play as ", el("bdi", {}, entrant), `. ${count}${now}`];
}

function show(next) {
  const numbers = (each) =>
    each && [each.phase, each.finished, each.games.map((game) => game.number)].join();
  const changed = numbers(next) !== numbers(agenda);
  agenda = next;
  if (!changed) return;
  const tables = next.games.filter(({ seatToken }) => seatToken);
  const boards = next.games.filter(({ stateToken }) => stateToken);
  byId("status").replaceChildren(...status(next));
  document.title = tables.length > 0 ? `Your table is open · ${pageTitle}` : pageTitle;
  byId("tables").replaceChildren(
    ...tables.map((game) =>
      el(
        "p",
        { class: "notice row" },
        `${titleOf(game)}: your table is open, and its clock may be running.`,
        opener(game, openTable, { class: "primary" }, "Go to the table"),
      ),
    ),
  );
  byId("boards").hidden = boards.length === 0;
  byId("boards").lastElementChild.replaceChildren(
    ...boards.map((game) => opener(game, openBoard, {}, titleOf(game))),
  );
}

async function ask(waiting) {
  const body = { entrantToken, mostBoards: MOST_BOARDS_LISTED, ...waiting };
  show(await patiently(notice, () => api("/api/contests/next", { body })));
}

async function follow() {
  if (!entrantToken) throw new Error("This browser has not joined the contest. Open your invite.");
  await ask();
  while (agenda.phase !== "done") {
    // Asking counts as coming to a table, so a page that nobody is looking at does not ask.
    while (document.hidden) {
      await new Promise((wake) => addEventListener("visibilitychange", wake, { once: true }));
    }
    await ask({ after: agenda.opened, waitSeconds: WAIT_SECONDS });
  }
}

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
await follow().catch((error) => {
  byId("status").textContent = error.message;
  byId("tables").replaceChildren();
  byId("boards").hidden = true;
});
