// The form in which a configuration is built.

import { byId } from "../lib/dom.js";
import { runsOutside } from "./words.js";

const TEXTS = ["brain", "memory", "model", "prompt", "label", "notes"];
const FLAGS = ["mateGuard", "safety", "center"];
const fields = byId("build").elements;

function showBrain() {
  byId("outside").hidden = !runsOutside({ brain: fields.brain.value });
}

export function readConfig() {
  return Object.fromEntries([
    ["depth", Number(fields.depth.value)],
    ...TEXTS.map((key) => [key, fields[key].value]),
    ...FLAGS.map((key) => [key, fields[key].checked]),
  ]);
}

export function showConfig(config) {
  for (const key of ["depth", ...TEXTS]) fields[key].value = config[key];
  for (const key of FLAGS) fields[key].checked = config[key];
  showBrain();
}

fields.brain.addEventListener("change", showBrain);
showBrain();
