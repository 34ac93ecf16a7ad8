// Reads the keys that a visitor trusts.

import { isKey } from "./checks.js";

/** A key set's keys are taken from their `x`, since a `kid` there is only a label. */
export const keysOfSet = (set) =>
  [set?.keys ?? set]
    .flat()
    .filter((key) => key?.crv === "Ed25519")
    .map((key) => key.x);

/** Takes a key set, one key of it, or bare keys. Blank text gives none. */
export function readKeys(typed) {
  const given = typed.trim();
  if (!given) return [];
  const keys = given.startsWith("{") ? keysOfSet(parseKeySet(given)) : given.match(/[\w=+/-]+/g);
  if (!keys?.length || !keys.every(isKey)) {
    throw new Error(
      "The keys are not Ed25519 public keys. Give an arena's /.well-known/jwks.json, or the 43 characters of a kid in it.",
    );
  }
  return keys;
}

function parseKeySet(json) {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error("The keys' JSON is damaged. Copy all of /.well-known/jwks.json again.");
  }
}
