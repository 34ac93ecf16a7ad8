// Triad Duel between two browsers. The fragment says which step this is.

import { api } from "../lib/api.js";
import { byId, el, reporting, say } from "../lib/dom.js";
import { blameLink, fragment, onNewLink } from "../lib/invite.js";
import { kept } from "../lib/kept.js";
import { hex, randomId } from "../lib/random.js";
import { localTime } from "../lib/time.js";
import { reportMove } from "./activity.js";
import { linkTo, missedCard, nameOf, resultCard, shareCard } from "./duel-cards.js";
import { handForm } from "./hand.js";

const { game, shelf } = byId("duel").dataset;
const path = `/api/games/${game}`;
const notice = byId("notice");
const MOST_KEPT = 50;

/** This browser's side of each duel, newest first. `duel` is the commitment. */
const duels = kept("duels");
const all = () => duels.get() ?? [];
const own = (duel) => all().find((side) => side.duel === duel);
const keep = (side) =>
  duels.set([side, ...all().filter(({ duel }) => duel !== side.duel)].slice(0, MOST_KEPT));

const step = () => Object.fromEntries(new URLSearchParams(fragment()));

function explain(refusal) {
  if (refusal.code !== "expired") blameLink(refusal);
  throw new Error("This duel's time has run out. Start a new one.");
}

function report(side, completed) {
  if (shelf === "true") reportMove(game, side.id, completed);
}

function form(title, rounds, action, send) {
  const name = all()[0]?.name ?? kept("player").get()?.name;
  const draft = kept(`hand.${step().duel ?? "new"}`, sessionStorage);
  const onSubmit = async (moves, typed) => {
    const side = {
      id: randomId(),
      at: Date.now(),
      name: typed,
      ...(await send(moves, typed).catch(explain)),
    };
    keep(side);
    draft.remove();
    report(side, false);
    history.replaceState(null, "", linkTo({ duel: side.duel }));
    await route();
    byId("duel").focus();
  };
  return handForm({ title, rounds, name, draft, action, notice, onSubmit });
}

async function challenge() {
  if (!isSecureContext) {
    say(
      notice,
      "To challenge, open this page by https or on localhost: on plain http a browser has no WebCrypto to seal your hand with. You can still answer a friend's link here.",
      "warn",
    );
    return earlier();
  }
  const { circuitId, rounds } = await api(path);
  const invite = async (moves, name) => {
    const nonce = randomId();
    const sealed = new TextEncoder().encode(`triad-duel/1|${circuitId}|${moves}|${nonce}`);
    const commitment = hex(new Uint8Array(await crypto.subtle.digest("SHA-256", sealed)));
    const body = { circuitId, commitment, challenger: name || undefined };
    const { inviteToken, expiresAt } = await api(`${path}/invite`, { body });
    return { duel: commitment, invite: inviteToken, moves, nonce, expiresAt };
  };
  return [form("Challenge a friend", rounds, "Seal my hand", invite), ...earlier()];
}

function earlier() {
  const item = ({ duel, at, result, invite, missed }) =>
    el(
      "li",
      {},
      el("a", { href: linkTo({ duel }) }, localTime(at)),
      `: ${missed ? "your answer did not count" : result ? "finished" : invite ? "you challenged" : "you answered"}`,
    );
  return all().length
    ? [el("section", { class: "card" }, el("h2", {}, "Your duels"), el("ul", {}, all().map(item)))]
    : [];
}

async function answer(inviteToken, duel) {
  const { challenger, rounds } = await api(
    `${path}/respond?${new URLSearchParams({ inviteToken })}`,
  );
  const respond = async (moves, name) => {
    const body = { inviteToken, moves, responder: name || undefined };
    const { responseToken, responder, expiresAt } = await api(`${path}/respond`, { body });
    return { duel, response: responseToken, answer: { moves, name: responder.name }, expiresAt };
  };
  return [form([nameOf(challenger), " challenges you"], rounds, "Answer", respond)];
}

async function reveal(responseToken, side) {
  const body = { responseToken, moves: side.moves, nonce: side.nonce };
  const finished = await api(`${path}/reveal`, { body });
  return ended(finished, side, responseToken);
}

/** Whether the duel was finished with another person's answer to the same invite. */
const isAnothers = ({ agents, frames }, answer) =>
  Boolean(answer) &&
  (agents[1].name !== answer.name || frames.map(({ moves }) => moves[1]).join("") !== answer.moves);

/** The hand is dropped, since whoever has seen the result could answer the invite again. */
function ended(finished, side, response = side?.response) {
  const result = finished.receiptToken;
  const missed = isAnothers(finished, side?.answer);
  if (side && !side.result) {
    keep({ ...side, moves: undefined, nonce: undefined, response, result, missed });
    if (!missed) report(side, true);
  }
  if (missed) return [missedCard(finished)];
  if (!side?.invite) return [resultCard(finished)];
  const advice = "Your friend sees the result by opening this link.";
  return [shareCard("Send the result", advice, { duel: side.duel, result }), resultCard(finished)];
}

const verify = (receiptToken) => api(`${path}/verify`, { body: { receiptToken } });

function waiting({ duel, invite, response, expiresAt }) {
  const by = expiresAt ? ` by ${localTime(expiresAt)}` : "";
  return invite
    ? shareCard(
        "Send this invite to your friend",
        `Your friend answers${by}, and sends you a link back. Open it in this browser, which alone holds your hand. Only the first answer that you open counts.`,
        { duel, invite },
      )
    : shareCard(
        "Send this answer back",
        `The challenger opens it${by} to finish the duel, and then has a link to the result for you.`,
        { duel, response },
      );
}

async function cards({ duel, invite, response, result }) {
  const side = own(duel);
  if (side?.result) {
    if (response && response !== side.response)
      say(notice, "This invite was answered before, and only that answer counts.", "warn");
    return ended(await verify(side.result), side);
  }
  if (result) return ended(await verify(result), side);
  if (response && side?.nonce) return reveal(response, side);
  if (side) return [waiting(side)];
  if (invite && duel) return answer(invite, duel);
  throw new Error(
    response
      ? "This browser does not hold the challenger's hand. Open the link in the browser that made the invite."
      : "This link is not whole. Ask your friend to send it again.",
  );
}

async function route() {
  const hash = fragment();
  const stage = byId("duel");
  const fresh = el("p", {}, el("a", { href: location.pathname }, "Start a new duel"));
  let shown = [];
  stage.replaceChildren(el("p", { class: "muted" }, "Loading…"));
  try {
    shown = await (hash ? cards(step()).catch(explain) : challenge());
  } finally {
    if (hash === fragment()) stage.replaceChildren(...shown, ...(hash ? [fresh] : []));
  }
}

onNewLink(reporting(notice, route));
reporting(notice, route)();
