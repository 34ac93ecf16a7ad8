// Keeps a page up to date.

import { say } from "./dom.js";

const PAUSE = 2000;
const PAUSE_AFTER_FAILURE = 10_000;

/** Runs `work` now, and again while it gives true and the page is in view. A failure goes in the notice. */
export async function poll(notice, work) {
  let failed = false;
  for (;;) {
    try {
      const goesOn = await work();
      if (failed) say(notice);
      failed = false;
      if (!goesOn) return;
    } catch (error) {
      say(notice, error.message, "bad");
      failed = true;
      if (error.status === 404) return;
    }
    do await new Promise((wake) => setTimeout(wake, failed ? PAUSE_AFTER_FAILURE : PAUSE));
    while (document.hidden);
  }
}
