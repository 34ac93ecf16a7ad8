// The first two checks of receipts-spec/README.md, made with WebCrypto and no network.

import { bytesOf, claimed } from "../lib/saved-text.js";
import { FORMS, isObject } from "./forms.js";

const DEEPEST = 32;
const SIGNATURE_BYTES = 64;
const KEY_BYTES = 32;

const pass = (detail) => ({ status: "pass", detail });
const fail = (detail) => ({ status: "fail", detail });
export const unchecked = (detail) => ({ status: "unchecked", detail });
export const NOT_REACHED = unchecked("Not checked, since an earlier check failed.");
const NO_WEBCRYPTO = unchecked(
  "This browser offers no WebCrypto here, as on any plain http address but localhost. Open the page by https, or use the offline verifier.",
);

/** Null unless encoding the bytes again gives the same text. */
function canonicalBytes(part) {
  if (typeof part !== "string" || /[^\w-]/.test(part) || part.length % 4 === 1) return null;
  const spareBitsClear = [/^/, null, /[AQgw]$/, /[AEIMQUYcgkosw048]$/][part.length % 4];
  return spareBitsClear.test(part.slice(-1)) ? bytesOf(part) : null;
}

export const isKey = (kid) => canonicalBytes(kid)?.length === KEY_BYTES;

/** RFC 8785, for the values that signed JSON may hold. It throws at any other. */
function canonical(value, depth = 1) {
  const inner = (member) => canonical(member, depth + 1);
  if (typeof value === "object" && value !== null) {
    if (depth > DEEPEST) throw new RangeError("Too deep.");
    if (Array.isArray(value)) return `[${value.map(inner).join(",")}]`;
    const names = Object.keys(value).sort();
    return `{${names.map((name) => `${inner(name)}:${inner(value[name])}`).join(",")}}`;
  }
  if (typeof value === "number" && !(Number.isInteger(value) && Math.abs(value) <= 2 ** 53)) {
    throw new RangeError("Not an exact integer.");
  }
  if (typeof value === "string" && !value.isWellFormed()) throw new RangeError("Ill-formed text.");
  return JSON.stringify(value);
}

async function sha256(value) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(canonical(value)));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Null where the browser cannot tell. */
async function signatureFits(kid, signature, signed) {
  if (!crypto.subtle) return null;
  try {
    const key = await crypto.subtle.importKey("raw", bytesOf(kid), "Ed25519", false, ["verify"]);
    return await crypto.subtle.verify("Ed25519", key, signature, new TextEncoder().encode(signed));
  } catch (error) {
    return error.name === "NotSupportedError" ? null : false;
  }
}

async function checkSignature(parts, header, keys) {
  const [head, payload, signature] = parts.map(canonicalBytes);
  if (parts.length !== 3 || !head || !isObject(header)) {
    return fail("The header is damaged. Copy the whole statement again.");
  }
  if (header.alg !== "EdDSA" || "crit" in header) {
    return fail("The header must name the algorithm EdDSA and have no crit.");
  }
  if (!payload || signature?.length !== SIGNATURE_BYTES) {
    return fail("The payload or the signature is cut short, or is not canonical base64url.");
  }
  const { kid } = header;
  if (!isKey(kid)) return fail("The header's kid is not an Ed25519 public key.");
  const fits = await signatureFits(kid, signature, `${parts[0]}.${parts[1]}`);
  if (fits === false) {
    return fail("The signature does not fit: the statement was changed after it was signed.");
  }
  if (keys.length > 0 && !keys.includes(kid)) {
    return fail(
      `Its signer, ${kid}, is not among the trusted keys. A statement of another arena needs that arena's keys.`,
    );
  }
  if (fits === null) {
    return crypto.subtle
      ? unchecked("This browser's WebCrypto has no Ed25519. Use a newer browser.")
      : NO_WEBCRYPTO;
  }
  return keys.length > 0
    ? pass(`Signed by the trusted key ${kid}.`)
    : unchecked(`Signed by ${kid}, but no key was given to trust, and anyone can make a key.`);
}

/** JSON.parse hides repeated names and rounds numbers, so the text must be its own canonical form. */
function signedJson(part) {
  try {
    const json = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytesOf(part));
    const payload = JSON.parse(json);
    return isObject(payload) && canonical(payload) === json ? payload : null;
  } catch {
    return null;
  }
}

/** By `typ`: what is hashed, the hash that it must have, and what to call the two. */
const SEALS = {
  receipt: ({ match, checksum }) => [match, checksum, "The checksum", "the match"],
  standings: ({ entries, checksum }) => [entries, checksum, "The checksum", "the entries"],
  verdict: ({ evidence: { opening, deal } }) => [
    ["tallystick/errands/deal", opening.salt, opening.fox, opening.secrets],
    claimed(deal, 1)?.commitment,
    "The deal's commitment",
    "the roles",
  ],
};

async function checkChecksum(type, payload) {
  if (!payload) {
    return fail("The payload is not canonical JSON of whole numbers and well-formed text.");
  }
  if (!FORMS.has(type)) return unchecked("This verifier does not know this type of statement.");
  if (Number.isInteger(payload.v) && payload.v > 1) {
    return unchecked(`The statement has format ${payload.v}. Use a newer verifier.`);
  }
  if (payload.v !== 1 || !FORMS.get(type)(payload)) {
    return fail(`The payload lacks a member of its type, ${type}, or has one of the wrong kind.`);
  }
  if (!SEALS[type]) return pass(`A ${type} has no checksum of its own. Its members are in order.`);
  if (!crypto.subtle) return NO_WEBCRYPTO;
  const [hashed, hash, seal, content] = SEALS[type](payload);
  return (await sha256(hashed)) === hash
    ? pass(`${seal} is that of ${content}.`)
    : fail(`${seal} is not that of ${content}.`);
}

/** `keys` are the trusted public keys. `payload` is given only where the second check passes. */
export async function checkStatement(statement, keys) {
  const parts = statement.split(".");
  const header = claimed(statement, 0);
  const signature = await checkSignature(parts, header, keys);
  const known = { type: FORMS.has(header?.typ) ? header.typ : "statement", kid: header?.kid };
  if (signature.status === "fail") return { ...known, signature, checksum: NOT_REACHED };
  const payload = signedJson(parts[1]);
  const checksum = await checkChecksum(header.typ, payload);
  return { ...known, signature, checksum, payload: checksum.status === "pass" ? payload : null };
}
