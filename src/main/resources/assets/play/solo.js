// A one-seat game's page: its form, then its board, then its result.

import { drawBoard, playBoard } from "../boards/index.js";
import { api } from "../lib/api.js";
import { byId, el, reporting, say } from "../lib/dom.js";
import { randomId } from "../lib/random.js";
import { localTime } from "../lib/time.js";
import { reportMove } from "./activity.js";
import { focusBoard } from "./focus.js";
import { showResult } from "./result.js";
import { keptRuns, MOST_EARLIER } from "./runs.js";
import { Session } from "./session.js";
import {
  boardAsked,
  offerFreshBoard,
  offerName,
  player,
  readSetup,
  refreshSetup,
} from "./setup.js";
import { boardKind, standing } from "./words.js";

const { game, shelf } = byId("solo").dataset;
const path = `/api/games/${game}`;
const notice = byId("notice");
const runs = keptRuns(game);
/** The run whose board is on the page. */
let current;

function showPanels(playing) {
  byId("board").hidden = byId("progress").hidden = !playing;
  byId("setup").hidden = byId("example").hidden = playing;
}

function showRecent() {
  const others = runs.all().filter(({ id, state }) => id !== current?.id && state.revision > 0);
  const item = ({ id, request, state, at }) =>
    el(
      "p",
      {},
      el(
        "button",
        { onclick: reporting(notice, () => resume(id)) },
        state.result ? "Open" : "Go on",
      ),
      ` ${boardKind(request)}${at ? `, ${localTime(at)}` : ""}: ${standing(state)}`,
    );
  byId("recent").hidden = others.length === 0;
  byId("recent-limit").textContent =
    `This browser keeps your ${MOST_EARLIER} games before the latest.`;
  byId("runs").replaceChildren(...others.map(item));
}

async function showSetup() {
  current = undefined;
  byId("board").replaceChildren();
  refreshSetup();
  byId("resume").hidden = runs.all().length === 0;
  showRecent();
  showPanels(false);
  const example = byId("example").firstElementChild;
  if (!example.firstChild) example.replaceChildren(drawBoard(game, (await api(path)).view));
}

async function leave(thenFocus) {
  offerFreshBoard();
  const shown = showSetup();
  thenFocus();
  await shown;
}

function showProgress(run) {
  const { result, expiresAt } = run.state;
  runs.keep(run);
  showRecent();
  byId("kind").textContent = boardKind(run.request);
  byId("status").textContent = standing(run.state);
  byId("deadline").textContent = `Finish by ${localTime(expiresAt)}.`;
  byId("deadline").hidden = Boolean(result);
  byId("result").hidden = byId("again").hidden = !result;
  if (!result) return;
  showResult(run, {
    onNameWanted: reporting(notice, () => leave(offerName)),
    onPublished({ rank }) {
      run.posted = { rank };
      if (run !== current) return runs.keep(run);
      showProgress(run);
      byId("ranks").focus();
    },
  });
}

function explain(refusal) {
  if (refusal.code !== "expired") throw refusal;
  throw new Error("This game's time has run out. Start a new one.");
}

function sit(run) {
  current = run;
  const session = new Session(game, run.state, (state, moved) => {
    if (moved && shelf === "true") reportMove(game, run.id, Boolean(state.result));
    run.state = state;
    if (run !== current) return;
    board.update(state.view, state.legalActions);
    showProgress(run);
    // Not a button: a key that is still being pressed would start the next game.
    if (state.result) byId("status").focus();
  });
  const board = playBoard(game, {
    onAction: (actions) =>
      reporting(notice, () => catchUp() || session.play(actions).catch(explain))(),
  });
  byId("board").replaceChildren(board.element);
  showPanels(true);
  board.update(run.state.view, run.state.legalActions);
  showProgress(run);
  // A reload comes back to this tab's own game.
  history.replaceState({ run: run.id }, "", location.pathname);
}

/** Follows the moves made in another tab, and gives whether there were any. */
function catchUp() {
  const stored = current && runs.find(current.id);
  if (!stored || stored.state.revision < current.state.revision) return false;
  const position = ({ state }) => JSON.stringify([state.revision, state.view]);
  if (position(stored) === position(current)) return false;
  sit(stored);
  focusBoard(byId("board"));
  say(notice, "This game has moved on in another tab. Here is where it stands.", "warn");
  return true;
}

/** A second click while the first is on its way would make a second player. */
let starting = false;
const starter = (read) =>
  reporting(notice, async () => {
    if (starting) return;
    starting = true;
    try {
      await start(await read());
    } finally {
      starting = false;
    }
  });

async function start(request) {
  const { token, playerId } = player() ?? {};
  const state = await api(`${path}/start`, { body: request, token }).catch((refusal) => {
    if (refusal.code !== "invalid_player_token") throw refusal;
    throw new Error("The arena no longer knows your player. Forget it, then start again.");
  });
  const before =
    state.revision > 0 &&
    runs
      .all()
      .find(
        (run) => run.state.seedCommitment === state.seedCommitment && run.playerId === playerId,
      );
  sit(before ? { ...before, state } : { id: randomId(), at: Date.now(), request, playerId, state });
  if (state.result && state.revision > 0)
    say(notice, "You have had your one attempt at today's board. This is how it ended.");
  focusBoard(byId("board"));
}

async function resume(id = history.state?.run) {
  const run = runs.find(id) ?? runs.all()[0];
  if (!run) return showSetup();
  // A finished game is all here, and outlasts its token.
  if (run.state.result) return sit(run);
  try {
    const state = await api(`${path}/state`, { body: { stateToken: run.state.stateToken } });
    sit({ ...run, state });
    focusBoard(byId("board"));
  } catch (refusal) {
    const gone = refusal.status < 500 && refusal.status !== 429;
    if (gone) runs.forget(run.id);
    await showSetup();
    throw gone ? new Error("That game has expired or is gone. Start a new one.") : refusal;
  }
}

byId("setup").onsubmit = starter(readSetup);
byId("again").onclick = starter(() => {
  const { request } = current;
  return request.mode === "daily" ? { ...request, mode: "free" } : request;
});
byId("new").onclick = reporting(notice, () => leave(() => byId("start").focus()));
byId("resume").onclick = reporting(notice, () => resume());
addEventListener("storage", () => catchUp() || showRecent());
reporting(notice, boardAsked ? showSetup : resume)();
