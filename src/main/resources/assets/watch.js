// Shows every frame of the receipt in this page's fragment. The server replays it; nothing is stored.

const byId = (id) => document.getElementById(id);

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

async function verify(statement, seeds = []) {
  const response = await fetch("/api/verify", {
    method: "POST",
    body: JSON.stringify({ statement, seeds }),
  });
  const report = await response.json();
  if (!response.ok) throw new Error(report.error);
  return report;
}

// A daily receipt leaves out its seed, which the arena opens once the day is over.
async function verifyWithOpenSeeds(statement) {
  const report = await verify(statement);
  if (report.outcome !== "incomplete" || report.payload?.seedSource !== "daily") return report;
  const response = await fetch(`/api/days/${report.payload.context.day}/seeds`);
  if (!response.ok) return report;
  const { seeds } = await response.json();
  return verify(
    statement,
    seeds.map(({ seed }) => seed),
  );
}

function show({ valid, checks, payload, pictures = [] }) {
  const doubt = Object.values(checks).find((check) => check.status !== "pass");
  byId("verdict").textContent = valid
    ? "This arena checked the signature, the checksum and the replay. All three hold."
    : `Not verified. ${doubt.detail}`;
  if (!payload?.match || checks.checksum.status !== "pass" || checks.replay.status === "fail") {
    return;
  }
  const { match, agents, seedSource, continuity } = payload;
  byId("title").textContent = `Replay of ${match.game}`;
  byId("facts").append(
    ...match.results.map(({ status, score }, seat) =>
      element("li", `${agents[seat].name}: ${status}, score ${score}`),
    ),
    element("li", `Board: ${seedSource}. Continuity: ${continuity}.`),
  );
  byId("frames").append(
    ...pictures.map((picture, step) =>
      element(
        "figure",
        element("figcaption", step === 0 ? "Start" : `${step}. ${match.actions[step - 1]}`),
        element("pre", picture),
      ),
    ),
  );
}

addEventListener("hashchange", () => location.reload());
try {
  const statement = location.hash.slice(1);
  if (!statement) throw new Error("Open a watchUrl: its receipt follows the # in the address.");
  show(await verifyWithOpenSeeds(statement));
} catch (error) {
  byId("verdict").textContent = error.message;
}
