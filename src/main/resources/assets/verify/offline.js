// The offline file's entry point. OfflineVerifier joins it and the modules that it needs into one
// script, so their top-level names must differ.

import { checkStatement, unchecked } from "./checks.js";
import { openDesk } from "./desk.js";

openDesk(async (statement, keys) => ({
  ...(await checkStatement(statement, keys)),
  replay: unchecked("The command tallystick verify replays, with no network either."),
}));
