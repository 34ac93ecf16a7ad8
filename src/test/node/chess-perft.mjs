// The benchmark's yardstick: chess.js's own perft. Arguments: DEPTH FEN...
// Prints the count and the nanoseconds of one pass over the positions, after a pass to warm up.
import { Chess } from "chess.js";

const [depth, ...fens] = process.argv.slice(2);
const pass = () => fens.reduce((sum, fen) => sum + new Chess(fen).perft(Number(depth)), 0);
pass();
const started = process.hrtime.bigint();
const count = pass();
console.log(`${count} ${process.hrtime.bigint() - started}`);
