// The verifier's form and its results, for the page and for the offline file.

import { byId, el, reporting } from "../lib/dom.js";
import { textOf } from "../lib/saved-text.js";
import { statementInput } from "../lib/statement-input.js";
import { readKeys } from "./keys.js";
import { checkList, conclusion, factList } from "./report.js";
import { factsOf, spaced } from "./words.js";

const MOST_STATEMENTS = 10;

function card(statement, found) {
  const { tone, text } = conclusion(found);
  const believed = found.signature.status === "pass";
  return el(
    "section",
    { class: "card" },
    el("h2", {}, spaced(found.type)),
    el("p", { class: `notice conclusion ${tone}` }, text),
    checkList(found),
    found.payload &&
      tone !== "bad" && [
        el("h3", {}, believed ? "What was signed" : "What it claims"),
        factList(factsOf(found.type, found.payload)),
      ],
    found.type === "receipt" &&
      found.server?.valid &&
      el("p", {}, el("a", { class: "button", href: `/watch#${statement}` }, "Watch the replay")),
  );
}

/** `check(statement, keys)` gives a statement's three checks. */
export function openDesk(check) {
  const results = byId("results");
  let edition = 0;

  async function onStatement(_, statements, saved) {
    if (statements.length > MOST_STATEMENTS) {
      throw new Error(
        `This holds ${statements.length} statements, and the page takes ${MOST_STATEMENTS} at a time. The command tallystick verify takes any number.`,
      );
    }
    const keys = readKeys(byId("keys").value);
    const asked = edition;
    const cards = [];
    results.replaceChildren(el("p", { class: "muted" }, "Checking…"));
    try {
      for (const one of statements) cards.push(card(one, await check(one, keys)));
    } finally {
      if (asked === edition) results.replaceChildren();
    }
    if (asked !== edition) return;
    if (/["<]/.test(saved)) {
      const note =
        "Only what was signed is checked, not the reply or page around it. Go by the figures shown here.";
      results.append(el("p", { class: "notice" }, note));
    }
    results.append(...cards);
    results.scrollIntoView({ block: "nearest" });
  }

  // A result must never stand beside a statement or keys other than its own.
  function forget() {
    edition++;
    results.replaceChildren();
  }
  for (const type of ["input", "submit", "drop"]) byId("desk").addEventListener(type, forget, true);

  byId("key-file").onchange = reporting(byId("key-notice"), async ({ target }) => {
    if (target.files.length > 0) byId("keys").value = await textOf(target.files[0]);
    readKeys(byId("keys").value);
  });
  byId("desk").prepend(
    statementInput({
      label: "A statement, a link or a saved reply",
      button: "Verify",
      onStatement,
    }),
  );
}
