// Follows a declared game by asking for its page again, so that the server alone renders posts.

import { byId } from "./lib/dom.js";
import { poll } from "./lib/poll.js";

const goesOn = () => byId("summary").dataset.settled === "false";

async function catchUp() {
  const response = await fetch(location.href).catch(() => null);
  if (!response?.ok)
    throw new Error("The record cannot be updated just now. Trying again shortly.");
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const summary = page.getElementById("summary");
  if (!summary.isEqualNode(byId("summary"))) byId("summary").replaceWith(summary);

  // Posts that stay are left alone, so that a reader keeps their place and hears only what is new.
  const record = byId("record");
  const posts = [...page.getElementById("record").children];
  for (const old of [...record.children]) {
    if (!page.getElementById(old.id)?.isEqualNode(old)) old.remove();
  }
  for (const [index, post] of posts.entries()) {
    if (!byId(post.id)) record.insertBefore(post, record.children[index] ?? null);
  }
  return goesOn();
}

if (goesOn()) poll(byId("notice"), catchUp);
