// Finds the statements in text as people save it: bare, in a link, a reply, JSON Lines or a page.

export const LONGEST_STATEMENT = 4 * 1024 * 1024;
export const LARGEST_TEXT = 4 * LONGEST_STATEMENT;

// It takes too few parts as well: a pattern that could fail would search the same text many times.
const CANDIDATE = /(?<![\w.-])eyJ[\w=+/-]*(?:\.[\w=+/-]*){0,2}/g;
const WHOLE = /^eyJ[\w-]+\.[\w-]+\.[\w-]{86}$/;

export function requireSize(size) {
  if (size > LARGEST_TEXT) {
    throw new Error("This is larger than 16 MiB. Give only the statement, which begins with eyJ.");
  }
}

/** A file's text. Windows PowerShell saves UTF-16, with a byte order mark. */
export async function textOf(file) {
  requireSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

/** Gives each statement once, in order, and unchecked. Where there is none it throws why. */
export function findStatements(text) {
  requireSize(text.length);
  // Mail and terminals break a long line.
  const joined = text.replace(/\s+/g, "").replace(/^[^#]*#/, "");
  const found = WHOLE.test(joined)
    ? [joined]
    : [...new Set(text.replace(/\\[nrt]/g, " ").match(CANDIDATE))].filter(
        (word) => word.split(".").length === 3,
      );
  if (found.length === 0) throw new Error(whyNone(text));
  if (found.some((statement) => statement.length > LONGEST_STATEMENT)) {
    throw new Error("A statement has at most 4,194,304 characters, and this one has more.");
  }
  return found;
}

function whyNone(text) {
  if (!text.trim()) return "There is nothing here. Paste a statement, or choose a file.";
  if (text.includes("\0")) return "This is not a text file. Save the statement as UTF-8 text.";
  if (text.includes("eyJ")) {
    return "This statement is cut short or broken. Copy all of it: three parts, with dots between.";
  }
  return /"error"\s*:/.test(text)
    ? "This reply holds an error and no statement. Save the reply that ends a game."
    : "There is no statement here. One begins with eyJ; a token can be checked only by its arena.";
}

/** Part 0 is the header and part 1 the payload. It is only a claim, and null if unreadable. */
export function claimed(statement, part) {
  try {
    return JSON.parse(new TextDecoder().decode(bytesOf(statement.split(".")[part])));
  } catch {
    return null;
  }
}

export const bytesOf = (base64url) =>
  Uint8Array.from(atob(base64url.replace(/-/g, "+").replace(/_/g, "/")), (c) => c.charCodeAt(0));
