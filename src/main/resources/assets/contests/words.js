// A contest's times and state in plain words.

import { localTime } from "../lib/time.js";

export const isRunning = ({ phase }) => phase === "announced" || phase === "open";

export function headline({ phase, abandoned, opensAt, played, scheduled, terms }) {
  if (abandoned) return "The contest was given up, and has no ranks.";
  const closing = `It closes by ${localTime(terms.closesAt)}.`;
  const opening = opensAt ? `on ${localTime(opensAt)}` : "when the organiser opens it";
  return {
    announced: `The contest begins ${opening}. ${closing}`,
    open: `The contest is open. Games played: ${played} of ${scheduled}. ${closing}`,
    closing: "Play is over, and the arena is making the result.",
    closed: "The contest has closed.",
  }[phase];
}
