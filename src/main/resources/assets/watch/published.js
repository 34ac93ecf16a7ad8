// Shows the published result that the server put in the page.

import { byId } from "../lib/dom.js";
import { showRun } from "./run.js";

const { views, ...run } = JSON.parse(byId("published").dataset.run);
showRun(run, { views });
