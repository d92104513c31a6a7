import { ofType, runUntil } from "../../../core/testing/events.ts";
import { table } from "../../../core/testing/play.ts";
import { degrees } from "../../../core/trig.ts";
import { blocksIn, CELLS, SECTIONS, SIDE } from "../rules/grid.ts";
import { rules } from "../rules/index.ts";
import { pointAt } from "../rules/polar.ts";

export const cellAt = (column, row) => row * SIDE + column;

/** Out of the way in the top left corner, so that the level goes on and the spikes stay out. */
const SPARE = [1, 2, 3, 4].flatMap((column) => [1, 2, 3].map((row) => [column, row, "c"]));

/**
 * A level in play, with the paddle facing right and the ball waiting. Blocks are [column, row, block, item];
 * the centre is in cell 12, 12. With `spiky`, every section is.
 */
export function court({ blocks = [], spare = 12, spiky = false, options = {}, seed = 1 } = {}) {
  const { state, run } = table(rules, { options, seed });
  run(36);
  const cells = CELLS.map((cell) => (spiky && SECTIONS.includes(cell) ? "x" : "."));
  const loot = CELLS.map(() => ".");
  for (const [column, row, block, item = "."] of [...SPARE.slice(0, spare), ...blocks]) {
    cells[cellAt(column, row)] = block;
    loot[cellAt(column, row)] = item;
  }
  Object.assign(state, { cells: cells.join(""), loot: loot.join("") });
  state.blocksLeft = blocksIn(state.cells).length;
  state.paddle.facing = 0;
  run(1);

  /** Puts the ball in flight. Angles are in degrees, clockwise from the right. */
  const launch = (bearing, distance, heading, more = {}) =>
    Object.assign(state.balls[0], pointAt(degrees(bearing), distance), {
      dx: Math.cos(degrees(heading)),
      dy: Math.sin(degrees(heading)),
      held: null,
      ...more,
    });

  /** Plays up to the first event of a type, and returns it. */
  const until = (type, input) => ofType(runUntil(run, type, input), type)[0];

  /** Drops an item straight onto the paddle. */
  const give = (kind) => {
    state.items.push({ kind, bearing: state.paddle.facing, distance: 50 });
    return run(1);
  };

  return { state, run, launch, until, give };
}

export const inDegrees = (angle) => (angle * 180) / Math.PI;
