// Adds the server's replay to the browser's own two checks.

import { api } from "../lib/api.js";
import { claimed } from "../lib/saved-text.js";
import { checkStatement, NOT_REACHED, unchecked } from "./checks.js";
import { keysOfSet } from "./keys.js";
import { utc } from "./words.js";

/** A daily receipt leaves out its seed, which the arena opens once the day is over. */
async function seedsFor(payload) {
  if (payload?.seedSource !== "daily" || payload.seed || !payload.context?.day) return {};
  try {
    const { seeds } = await api(`/api/days/${encodeURIComponent(payload.context.day)}/seeds`);
    const own = seeds.filter((one) => one.seedCommitment === payload.match?.seedCommitment);
    return { seeds: own.map(({ seed }) => seed) };
  } catch (error) {
    return {
      whyNot: error.opensAt
        ? `This is a daily board, and its seed is secret until ${utc(error.opensAt)}. Come back then for the replay.`
        : error.message,
    };
  }
}

async function askServer(statement, type, frames) {
  const { seeds, whyNot } = type === "receipt" ? await seedsFor(claimed(statement, 1)) : {};
  const server = await api("/api/verify", { body: { statement, seeds, frames, plies: frames } });
  const { signature, checksum, replay } = server.checks;
  const doubt = [signature, checksum].find(({ status }) => status !== "pass");
  const waiting = whyNot && replay.status === "unchecked" && unchecked(whyNot);
  return { server, seeds, replay: doubt || waiting || replay };
}

/** With no keys `given`, this arena's are trusted. Only what this arena signed is sent to it. */
export async function checkWithArena(statement, { given = [], frames = false } = {}) {
  const own = keysOfSet(await api("/.well-known/jwks.json"));
  const found = await checkStatement(statement, given.length > 0 ? given : own);
  if ([found.signature, found.checksum].some(({ status }) => status === "fail")) {
    return { ...found, replay: NOT_REACHED };
  }
  if (!own.includes(found.kid)) {
    const replay = unchecked(
      "This arena replays only what it signed. Use the signer's arena, or the command tallystick verify.",
    );
    return { ...found, replay };
  }
  const asked = await askServer(statement, found.type, frames).catch((error) => ({
    replay: unchecked(error.message),
  }));
  // With no WebCrypto, the server's reading is the only one that has been checked.
  const read = asked.server?.checks.checksum.status === "pass" ? asked.server.payload : null;
  return { ...found, ...asked, payload: found.payload ?? read };
}
