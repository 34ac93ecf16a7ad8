// Plays games on chess.js for our own rules to be held against. Prints them as JSON.
//   random COUNT FEN...          seeded random games, from each position in turn
//   builds, with JSON on stdin   [{fen, seed, plies, white, black}], by the published formula
import { readFileSync } from "node:fs";
import { Chess } from "chess.js";

const VALUE = { p: 100, n: 320, b: 330, r: 500, q: 900, k: 0 };
const next = (x) => (1664525 * x + 1013904223) % 2 ** 32;
const uci = (move) => move.from + move.to + (move.promotion ?? "");

function ending(game, moves) {
  if (game.isCheckmate()) return `checkmate ${game.turn() === "w" ? "black" : "white"}`;
  if (moves.length === 0 && game.isStalemate()) return "stalemate";
  if (game.isInsufficientMaterial()) return "insufficient_material";
  if (game.isThreefoldRepetition()) return "threefold_repetition";
  return game.isDrawByFiftyMoves() ? "fifty_moves" : "";
}

// The public moves() and move() list the legal moves again for each move's SAN, which would take
// minutes here. So this script calls the methods that they are made of.
function legalMoves(game) {
  const name = (square) => "abcdefgh"[square & 7] + (8 - (square >> 4));
  return game
    ._moves()
    .map((raw) => ({ raw, from: name(raw.from), to: name(raw.to), promotion: raw.promotion }));
}

function trying(game, move, look) {
  game._makeMove(move.raw);
  const seen = look();
  game._undoMove();
  return seen;
}

function material(game, us) {
  let sum = 0;
  for (const rank of game.board()) {
    for (const piece of rank) {
      if (piece) sum += piece.color === us ? VALUE[piece.type] : -VALUE[piece.type];
    }
  }
  return sum;
}

function search(game, us, depth) {
  const replies = depth === 2 ? legalMoves(game) : [];
  if (replies.length === 0) return material(game, us);
  const outcome = () => (game.isCheckmate() ? -1e6 : material(game, us));
  return Math.min(...replies.map((reply) => trying(game, reply, outcome)));
}

function score(game, move, build, history) {
  let sum = 0;
  if (build.brain === "capture") sum += VALUE[move.raw.captured] ?? 0;
  if (build.brain === "search") sum += search(game, move.raw.color, build.depth);
  if (build.mateGuard && game.isCheckmate()) sum += 1e6;
  if (build.safety && game.isAttacked(move.to, game.turn()))
    sum -= 0.8 * VALUE[game.get(move.to).type];
  const [file, rank] = [move.to.charCodeAt(0) - 97, move.to[1] - 1];
  if (build.center) sum += 12 * (7 - Math.abs(file - 3.5) - Math.abs(rank - 3.5));
  const remembered = { none: [], recent: history.slice(-8), full: history }[build.memory];
  return remembered.includes(uci(move)) ? sum - 35 : sum;
}

/** `turn` gives the move to play and a line that describes the choice. */
function play(fen, plies, turn) {
  const game = new Chess(fen);
  const sheet = { start: fen, moves: [], san: [], fens: [], choices: [] };
  let moves = legalMoves(game);
  while (!ending(game, moves) && sheet.moves.length < plies) {
    const [move, choice] = turn(moves, game, sheet.moves);
    const all = moves.map((each) => each.raw);
    sheet.san.push(game._moveToSan(move.raw, all));
    game._makeMove(move.raw);
    game._incPositionCount();
    sheet.moves.push(uci(move));
    sheet.fens.push(game.fen());
    sheet.choices.push(choice);
    moves = legalMoves(game);
  }
  return { ...sheet, ending: ending(game, moves) };
}

function randomGame(fen, seed) {
  let x = seed;
  return play(fen, Infinity, (moves) => {
    x = next(x);
    return [moves[Math.floor((x / 2 ** 32) * moves.length)], moves.map(uci).join(" ")];
  });
}

function buildGame({ fen, seed, plies, white, black }) {
  return play(fen, plies, (moves, game, history) => {
    const build = game.turn() === "w" ? white : black;
    let x = seed + 7919 * history.length;
    const ranked = moves.map((move) => {
      x = next(x);
      return { move, draw: x, score: trying(game, move, () => score(game, move, build, history)) };
    });
    ranked.sort((a, b) => b.score - a.score || a.draw - b.draw);
    return [ranked[0].move, ranked.map((each) => `${uci(each.move)}=${each.score}`).join(" ")];
  });
}

const [mode, count, ...fens] = process.argv.slice(2);
const games =
  mode === "random"
    ? Array.from({ length: Number(count) }, (_, n) => randomGame(fens[n % fens.length], 7919 * n))
    : JSON.parse(readFileSync(0, "utf8")).map(buildGame);
console.log(JSON.stringify(games));
