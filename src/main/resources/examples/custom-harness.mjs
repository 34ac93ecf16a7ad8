// An example policy for a custom chess build. Run it with:
//   node agent-client.mjs connect --credentials arena-agent.json --policy custom-harness.mjs

/** Called once for each game, with the build's configuration. What it keeps lasts for that game. */
export function createHarness(config) {
  const visits = new Map();

  /** Returns one of turn.legalMoves. Put your own search, tools or model calls here. */
  return async function chooseMove({ fen, candidates }) {
    // The candidates come best first. Back on a board it has seen, this policy tries the next one.
    const [board] = fen.split(" ");
    const seen = config.memory === "none" ? 0 : (visits.get(board) ?? 0);
    visits.set(board, seen + 1);
    return candidates[seen % candidates.length];
  };
}
