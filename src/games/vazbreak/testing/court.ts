import { runUntil } from "../../../core/testing/events.ts";
import { table } from "../../../core/testing/play.ts";
import { rules } from "../rules/rules.ts";
import { buildWall } from "../rules/wall.ts";

/** The middle of a cell, from the designer's diagram. */
export const cellX = (column) => 28 + 50 * column + 23.5;
export const cellY = (row) => 56 + 18 * row + 7.5;

/** px a frame, from px a tick. */
export const frameSpeed = (speed) => Math.round(Math.abs(speed) * 120) / 100;

/** Keeps a test's wall from being cleared, and from being down to its last blocks. */
const SPARE_ROW = "ggggggggggggggg";

/** All the rows of a wall, from some by number. */
const rowsOf = (some) => Array.from({ length: 18 }, (_, row) => (some[row] ?? "").padEnd(15, "."));

export const wallText = (some) => ["game: vazbreak", "drops: 0", "", ...rowsOf(some)].join("\n");

/** A game to arrange by hand. With `rows`, it is Remix on that wall. */
export function court(options = {}, rows = undefined) {
  const { state, run } = table(rules, { options: rows ? { mode: "remix", ...options } : options });
  if (rows)
    state.wall = buildWall({ name: "", settings: { drops: 0 }, rows: rowsOf({ 0: SPARE_ROW, ...rows }) });

  /** Puts the first ball in flight, with speeds in px a frame. */
  const launch = (x, y, vx, vy) =>
    Object.assign(state.balls[0], { x, y, vx: (vx * 50) / 60, vy: (vy * 50) / 60, held: null });

  const until = (type, input) => runUntil(run, type, input);

  return {
    state,
    run,
    launch,
    until,
    tile: (column, row) => state.wall.cells[row * 15 + column],
    /** Knocks on a cell from below. */
    knock(column, row) {
      launch(cellX(column), cellY(row) + 17, 2, -5);
      return run(1);
    },
    /** Drops a pick-up on the paddle. */
    give(kind) {
      state.drops.push({ kind, x: state.paddle.x, y: 555 });
      return run(1);
    },
    /** Drops the ball on the paddle, so many px from its middle. */
    bounce(offset = 1, input = 0) {
      launch(state.paddle.x + offset - 5 / 3, 551, 2, 3);
      return run(1, input);
    },
    /** Holds the first ball on the paddle for good, so that time can pass. */
    park() {
      Object.assign(state.balls[0], { y: 552, held: { share: 0.1, until: 1e9 } });
    },
    miss() {
      launch(60, 590, 2, 9);
      return until("life-lost");
    },
    /** Leaves one green block, and breaks it. */
    clear() {
      state.wall = buildWall({ name: "", settings: { drops: 0 }, rows: rowsOf({ 9: "...g" }) });
      launch(cellX(3), cellY(9) + 17, 2, -5);
      return run(1);
    },
  };
}
