// Maze Flyer: the maze, its pellets, the bird and the ghosts.

import { svg } from "../lib/dom.js";
import { figures, frame } from "./frame.js";
import { steered } from "./steer.js";
import { at, CELL, centre, circle, path, picture, place, text, tilesOf } from "./tiles.js";

const GAZE = { up: [0, -2], down: [0, 2], left: [-2, 0], right: [2, 0], wait: [0, 0] };
const TURNED = { up: "rotate(-40)", down: "rotate(40)", left: "scale(-1 1)" };
const PELLETS = { ".": ["pellet", 4], o: ["power", 10], _: ["eaten", 7] };

/** One line through the middles of neighbouring walls, stroked twice to give it an edge. */
function walls(board) {
  const line = tilesOf(board)
    .filter(({ tile }) => tile === "#")
    .map(({ row, column }) => {
      const from = `M${centre(column)} ${centre(row)}`;
      const reach = (tile) => (tile === "#" ? CELL : 0);
      return `${from}h${reach(board[row][column + 1])}${from}v${reach(board[row + 1]?.[column])}`;
    })
    .join("");
  return [path("wall-edge", line), path("wall", line)];
}

const pellets = (board) =>
  tilesOf(board)
    .filter(({ tile }) => PELLETS[tile])
    .map(({ tile, row, column }) => circle(...PELLETS[tile], centre(column), centre(row)));

const bird = ({ row, column, facing }) =>
  at(
    row,
    column,
    "bird",
    svg(
      "g",
      { transform: TURNED[facing] },
      path("legs", "M-3 14v6h4M4 14v6h4"),
      path("wing", "M-11-5-23-8-14 6zM-1-14-6-22 2-18 5-22 6-13z"),
      path("beak", "M12-6 24 0 12 5z"),
      circle("body", 15.5),
      path("wing", "M-10 0Q-3-2 3 3-3 13-10 0z"),
      circle("pupil", 2.8, 6, -5),
    ),
  );

function ghost({ habit, row, column, heading, rest }, power) {
  const [x, y] = GAZE[heading];
  const mood = rest > 0 ? "resting" : power > 0 ? "frightened" : "hunting";
  const face = {
    resting: () => path("line", "M-10-4q4 4 8 0M2-4q4 4 8 0"),
    frightened: () => path("line", "M-6-7v3M6-7v3M-10 7l4-4 4 4 4-4 4 4 4-4"),
    hunting: () =>
      [-6, 6].map((side) => [circle("eye", 5, side, -5), circle("pupil", 2.6, side + x, y - 5)]),
  }[mood];
  return at(
    row,
    column,
    `ghost ${habit} ${mood}`,
    path("body", "M-16 17V-2a16 16 0 0 1 32 0v19l-5.3-4-5.4 4L0 13l-5.3 4-5.4-4z"),
    face(),
    mood !== "frightened" && text("initial", habit[0].toUpperCase(), 0, 7),
  );
}

function summary(view) {
  const ghosts = view.ghosts.map(
    (each) => `${each.habit} ${each.rest > 0 ? "resting " : ""}at ${place(each)}`,
  );
  const mood = view.power > 0 ? `Ghosts, frightened for ${view.power} turns` : "Ghosts";
  return `The bird is at ${place(view)}, facing ${view.facing}. Lives: ${view.lives}. ${mood}: ${ghosts.join("; ")}.`;
}

const paint = (view) =>
  picture(
    view.board.length,
    `Maze Flyer. ${summary(view)}`,
    walls(view.board),
    pellets(view.board),
    view.ghosts.map((each) => ghost(each, view.power)),
    bird(view),
  );

const count = ({ lives, turn, power, score }) => ({
  Lives: lives,
  Turn: turn,
  Power: power,
  Score: score,
});

export const draw = (view) => frame("maze-runner", figures(count(view)), paint(view));

export const play = ({ onAction }) =>
  steered({
    name: "maze-runner",
    help: "Use the arrow keys or WASD, or tap beside the bird. Space waits. Ghosts move only when you do.",
    actions: { left: "left", up: "up", down: "down", right: "right", wait: "wait" },
    paint,
    count,
    summary,
    onAction,
  });
