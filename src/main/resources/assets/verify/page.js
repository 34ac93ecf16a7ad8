import { checkWithArena } from "./arena.js";
import { openDesk } from "./desk.js";

openDesk((statement, given) => checkWithArena(statement, { given }));
