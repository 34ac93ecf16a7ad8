// A contest's public page. The arena draws it, and this script fetches it again when it changes.

import { request } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { poll } from "../lib/poll.js";
import { localise } from "../lib/time.js";
import { offerFiles } from "./files.js";
import { briefState, held } from "./held.js";

const { id } = byId("contest").dataset;
const isClosed = () => "closed" in byId("contest").dataset;
const all = (part, selector) => [...part.querySelectorAll(selector)];

function personalise(page) {
  localise(page);
  page.querySelector("#to-play").hidden = !held(id).entrantToken || "closed" in page.dataset;
  page.querySelector("#to-organise").hidden = !held(id).organiserKey;
}

/** What the reader has opened, scrolled, chosen and focused stays as it was. */
function replace(old, fresh) {
  const twin = (element, selector) => {
    const part = element.closest("#contest > *");
    const match = part.id ? fresh.querySelector(`#${part.id}`) : fresh.querySelector(part.tagName);
    return match && all(match, selector)[all(part, selector).indexOf(element)];
  };
  const kinds = { details: "open", ".scroll": "scrollLeft", select: "value" };
  const settings = Object.entries(kinds).flatMap(([selector, name]) =>
    all(old, selector).map((element) => [twin(element, selector), name, element[name]]),
  );
  const focused = document.activeElement;
  const focus = old.contains(focused) ? twin(focused, focused.tagName) : undefined;
  personalise(fresh);
  old.replaceWith(fresh);
  for (const [element, name, value] of settings) if (element) element[name] = value;
  focus?.focus({ preventScroll: true });
  offerFiles(id);
}

let drawn;

async function follow() {
  const { phase, played, joined, disqualified } = await briefState(id);
  const progress = JSON.stringify([phase, played, joined, disqualified]);
  if (progress !== drawn) {
    const response = await request(location.pathname + location.search);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    replace(byId("contest"), page.getElementById("contest"));
    drawn = progress;
  }
  return !isClosed();
}

personalise(byId("contest"));
offerFiles(id);
if (!isClosed()) poll(byId("notice"), follow);
