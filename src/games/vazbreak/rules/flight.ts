// How a ball travels among the border and the blocks.
import type { Point } from "../../../core/geometry.ts";
import { type Contact, sweepBox } from "../../../core/sweep.ts";
import { BLOCKS, BUD, EMPTY, GLASS, SHIELD } from "./block-kinds.ts";
import { type Ball, has, type State, type Wall } from "./state.ts";
import { BALL, BLOCK, FIELD, GRID, POWER } from "./tuning.ts";
import { centreOf } from "./wall.ts";

export const BORDER = -1;

export interface Touch extends Contact {
  /** A block's cell, or BORDER. */
  cell: number;
}

/** A bound on the work in one tick. A fireball meets about four blocks at most. */
const MOST_TOUCHES = 8;

/**
 * The first block that a circle meets. Each block is grown to fill its cell, and the circle shrunk
 * to match, so that neighbours make one flat face with no seam to catch on.
 */
export function firstBlock(
  wall: Wall,
  { x, y }: Point,
  dx: number,
  dy: number,
  radius: number,
): Touch | null {
  const top = Math.max(0, Math.floor((Math.min(y, y + dy) - radius - GRID.y) / GRID.down));
  const bottom = Math.min(GRID.rows - 1, Math.floor((Math.max(y, y + dy) + radius - GRID.y) / GRID.down));
  const left = Math.min(x, x + dx) - radius - GRID.x;
  const right = Math.max(x, x + dx) + radius - GRID.x;
  const ways = wall.drift === 0 ? 0 : 1;
  let first: Touch | null = null;
  for (let row = top; row <= bottom; row++) {
    for (let way = -ways; way <= ways; way++) {
      const shift = way * wall.shift;
      const last = Math.min(GRID.columns - 1, Math.floor((right - shift) / GRID.across));
      for (let column = Math.max(0, Math.floor((left - shift) / GRID.across)); column <= last; column++) {
        const cell = row * GRID.columns + column;
        const tile = wall.cells[cell]!;
        if (tile === EMPTY || tile === BUD || (BLOCKS[tile]!.slides ?? 0) !== way) continue;
        const centre = centreOf(wall, cell);
        const contact = sweepBox(x, y, dx, dy, radius - BLOCK.gap / 2, {
          x: centre.x - GRID.across / 2,
          y: centre.y - GRID.down / 2,
          width: GRID.across,
          height: GRID.down,
        });
        if (contact && (!first || contact.time < first.time))
          first = { time: contact.time, nx: contact.nx, ny: contact.ny, cell };
      }
    }
  }
  return first;
}

function firstTouch(wall: Wall, ball: Ball, dx: number, dy: number): Touch | null {
  const side = (dx < 0 ? FIELD.left + BALL.radius : FIELD.right - BALL.radius) - ball.x;
  const toSide = Math.max(0, side / dx);
  const toTop = dy < 0 ? Math.max(0, (FIELD.top + BALL.radius - ball.y) / dy) : Infinity;
  const time = Math.min(toSide, toTop);
  const block = firstBlock(wall, ball, dx, dy, BALL.radius);
  if (time > 1 || (block && block.time <= time)) return block;
  return toSide < toTop
    ? { time, nx: -Math.sign(dx), ny: 0, cell: BORDER }
    : { time, nx: 0, ny: 1, cell: BORDER };
}

/** Turns x or y, whichever was closing faster. Even on a corner, that one turn always leads away. */
export function turn(ball: Ball, { nx, ny }: Contact): void {
  if (nx * ball.vx < ny * ball.vy) ball.vx *= -1;
  else ball.vy *= -1;
}

/** Moves a ball for one tick. `meet` must turn it, or take away what it touched. */
export function fly(wall: Wall, ball: Ball, tempo: number, meet: (touch: Touch) => void): void {
  let rest = tempo;
  for (let touches = 0; touches < MOST_TOUCHES && rest > 0; touches++) {
    const touch = firstTouch(wall, ball, ball.vx * rest, ball.vy * rest);
    const spent = rest * (touch?.time ?? 1);
    ball.x += ball.vx * spent;
    ball.y += ball.vy * spent;
    rest -= spent;
    if (touch) meet(touch);
  }
}

/** How fast time runs for the balls. */
export const tempoOf = (state: State): number =>
  (has(state, "slow") ? POWER.slow : 1) * (has(state, "fast") ? POWER.fast : 1);

/** What a ball does to a block: nothing, one hit and a bounce, or a clean cut through it. */
export function impact(state: State, tile: string, { nx, ny }: Contact): "held" | "hit" | "through" {
  if (BLOCKS[tile]!.proof || state.phase === "demo") return "held";
  if (tile === GLASS || has(state, "fire")) return "through";
  return tile === SHIELD && ny > Math.abs(nx) ? "held" : "hit";
}
