// Shows the three checks of one statement, and who made each.

import { el } from "../lib/dom.js";

const MARKS = {
  pass: ["good", "✓ Holds"],
  fail: ["bad", "✗ Fails"],
  unchecked: ["warn", "? Not checked"],
};

/** The checks in a sentence, with a tone for a `.notice`. */
export function conclusion({ signature, checksum, replay, server }) {
  const checks = [signature, checksum, replay];
  const failed = checks.find(({ status }) => status === "fail");
  if (failed) return { tone: "bad", text: `Not valid. ${failed.detail}` };
  const open = checks.find(({ status }) => status !== "pass");
  if (!open) return { tone: "good", text: "Verified. All three checks hold." };
  if (open === replay) {
    return {
      tone: "warn",
      text: `Signature and checksum hold, but it was not replayed. ${open.detail}`,
    };
  }
  const lead = server?.valid ? "Valid on the server's word alone." : "Not fully checked.";
  return { tone: "warn", text: `${lead} ${open.detail}` };
}

export function checkList({ signature, checksum, replay, server }) {
  const row = (name, by, { status, detail }) =>
    el(
      "li",
      { "data-status": status },
      el("strong", {}, name),
      el("small", { class: "muted" }, by),
      el("strong", { class: `mark ${MARKS[status][0]}` }, MARKS[status][1]),
      el("p", { class: "muted" }, detail),
    );
  return el(
    "ol",
    { class: "checks" },
    row("Signature", "in your browser", signature),
    row("Checksum", "in your browser", checksum),
    row("Replay", server ? "the server's word" : "", replay),
  );
}

export const factList = (facts) =>
  el(
    "dl",
    { class: "facts" },
    facts.map(([name, value]) => [el("dt", {}, name), el("dd", {}, `${value}`)]),
  );
