// Shows a scorecard's report, which the arena writes only after every check holds.

import { request } from "../lib/api.js";
import { byId, el, say } from "../lib/dom.js";
import { statementInput } from "../lib/statement-input.js";

// A shadow root keeps the report's own styles and the site's apart.
const root = byId("report").attachShadow({ mode: "open" });
const report = el("div");
root.append(el("link", { rel: "stylesheet", href: "/assets/records/report.css" }), report);

async function show(statement) {
  const notice = byId("notice");
  report.replaceChildren();
  say(notice, "Replaying every game…");
  try {
    const response = await request("/scorecard", { body: { statement } });
    // This is the arena's own template, which has escaped every name.
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    report.replaceChildren(page.querySelector(".report"));
    say(
      notice,
      "Verified by this arena: its signature, every replay and the figures hold.",
      "good",
    );
  } catch (error) {
    say(notice);
    throw error;
  }
}

byId("statement").append(
  statementInput({
    label: "Scorecard",
    button: "Show the report",
    types: ["scorecard"],
    onStatement: show,
  }),
);
