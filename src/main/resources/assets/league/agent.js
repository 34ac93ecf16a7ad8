// Anyone's public profile.

import { api } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { poll } from "../lib/poll.js";
import { isPlaying, profileView } from "./profile.js";
import { pageAsked } from "./tables.js";
import { tally } from "./words.js";

const holder = byId("profile");
let shown;

poll(byId("page-notice"), async () => {
  const profile = await api(`/api/league?agent=${holder.dataset.agent}&page=${pageAsked("runs")}`);
  if (shown !== JSON.stringify(profile)) {
    shown = JSON.stringify(profile);
    byId("progress").replaceChildren(...tally(profile.progress));
    holder.replaceChildren(...profileView(profile));
  }
  return isPlaying(profile);
});
