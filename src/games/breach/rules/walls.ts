import { clamp } from "../../../core/geometry.ts";
import { pick } from "../../../core/random.ts";
import { type Contact, sweepCircle } from "../../../core/sweep.ts";
import { rebound, send, touchOf } from "./ball.ts";
import type { Emit } from "./events.ts";
import { blocksIn, innerColumn, innerRow, LAST, middleOf, SIDE, SPIKES } from "./grid.ts";
import { bearingOf, pointAt } from "./polar.ts";
import type { Ball, State } from "./state.ts";
import { BALL, CENTRE, FIELD, LAST_BLOCKS, OUTER_FACE, SPIKE_TRAVEL } from "./tuning.ts";

const MARGIN = FIELD.wall + BALL.radius;

/** The share of a move along one axis that is made before a wall. */
const timeToWall = (place: number, move: number, span: number): number =>
  move === 0 ? Infinity : Math.max(0, ((move < 0 ? MARGIN : span - MARGIN) - place) / move);

export function sweepWalls(ball: Ball, dx: number, dy: number): Contact | null {
  const across = timeToWall(ball.x, dx, FIELD.width);
  const down = timeToWall(ball.y, dy, FIELD.height);
  if (across > 1 && down > 1) return null;
  return across < down
    ? { time: across, nx: -Math.sign(dx), ny: 0 }
    : { time: down, nx: 0, ny: -Math.sign(dy) };
}

function sectionAt({ x, y }: Ball, { nx, ny }: Contact): number {
  const column = nx ? (nx > 0 ? 0 : LAST) : innerColumn(x);
  const row = ny ? (ny > 0 ? 0 : LAST) : innerRow(y);
  return row * SIDE + column;
}

/** For how many more ticks the spikes are harmless. */
function truce({ options, blocksLeft, powers }: State): number {
  return !options.pure && blocksLeft <= LAST_BLOCKS ? Infinity : (powers.guard ?? 0);
}

/** They start out again before a guard ends, so that they never hurt while they look safe. */
export function moveSpikes(state: State, emit: Emit): void {
  const drawingIn = truce(state) > SPIKE_TRAVEL;
  if (state.spikes === (drawingIn ? 1 : 0) && state.cells.includes(SPIKES))
    emit({ type: drawingIn ? "spikes-in" : "spikes-out" });
  state.spikes = clamp(state.spikes + (drawingIn ? -1 : 1) / SPIKE_TRAVEL, 0, 1);
}

/** It waits for a wall, so that it never spoils a shot that the player has aimed. */
function nudge(state: State, ball: Ball): void {
  const { x, y } = ball;
  const block = middleOf(pick(state.random, blocksIn(state.cells)));
  // A block behind the paddle takes two nudges: one past the paddle, and one from the far wall.
  const hidden = sweepCircle(x - CENTRE.x, y - CENTRE.y, block.x - x, block.y - y, OUTER_FACE);
  const target = hidden ? pointAt(bearingOf(ball) + Math.PI / 2, 2 * OUTER_FACE) : block;
  send(ball, target.x - x, target.y - y);
  if (!hidden) state.fruitless = 0;
  ball.homing = 0;
  ball.spared = BALL.sparedByNudge;
}

/** Returns whether the ball survives. */
export function hitWall(state: State, ball: Ball, contact: Contact, emit: Emit): boolean {
  const spiked = state.cells[sectionAt(ball, contact)] === SPIKES && truce(state) === 0 && ball.spared === 0;
  rebound(state, ball, contact);
  if (spiked && !state.powers.fire) {
    emit({ type: "ball-spiked", ...touchOf(ball) });
    return false;
  }
  if (spiked) {
    delete state.powers.fire;
    // The other fireballs were aimed as fireballs too.
    for (const each of state.balls) each.spared = Math.max(each.spared, BALL.sparedByFire);
    emit({ type: "fire-out", ...touchOf(ball) });
  } else if (state.fruitless >= BALL.nudgeAfter && state.blocksLeft > 0) {
    nudge(state, ball);
    emit({ type: "nudge", ...touchOf(ball) });
  } else emit({ type: "wall-hit", ...touchOf(ball) });
  return true;
}
