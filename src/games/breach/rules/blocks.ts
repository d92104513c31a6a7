import { type Contact, sweepBox } from "../../../core/sweep.ts";
import { withTile } from "../../../core/tiles.ts";
import { headingOf, rebound } from "./ball.ts";
import type { Emit } from "./events.ts";
import { BOXES, EMPTY, innerColumn, innerRow, isBlock, isHard, itemOf, middleOf, SIDE } from "./grid.ts";
import { bearingOf, distanceOf } from "./polar.ts";
import type { Ball, State } from "./state.ts";
import { BALL, POINTS } from "./tuning.ts";

export interface BlockContact extends Contact {
  cell: number;
}

export function sweepBlocks(cells: string, { x, y }: Ball, dx: number, dy: number): BlockContact | null {
  const left = innerColumn(Math.min(x, x + dx) - BALL.radius);
  const right = innerColumn(Math.max(x, x + dx) + BALL.radius);
  const bottom = innerRow(Math.max(y, y + dy) + BALL.radius);
  let first: BlockContact | null = null;
  for (let row = innerRow(Math.min(y, y + dy) - BALL.radius); row <= bottom; row++) {
    for (let cell = row * SIDE + left; cell <= row * SIDE + right; cell++) {
      const hit = cells[cell] === EMPTY ? null : sweepBox(x, y, dx, dy, BALL.radius, BOXES[cell]!);
      if (hit && (!first || hit.time < first.time)) first = { time: hit.time, nx: hit.nx, ny: hit.ny, cell };
    }
  }
  return first;
}

/** Without a ball, it pays its plain value. */
export function breakBlock(state: State, cell: number, ball: Ball | null, emit: Emit): void {
  const block = state.cells[cell]!;
  const { x, y } = middleOf(cell);
  const chain = ball ? ++ball.chain : 0;
  const points = (isHard(block) ? POINTS.hard : POINTS.soft) * Math.max(1, chain);
  state.cells = withTile(state.cells, cell, EMPTY);
  state.blocksLeft--;
  state.fruitless = 0;
  state.score += points;
  const heading = ball ? headingOf(ball) : bearingOf({ x, y });
  emit({ type: "block-break", x, y, heading, block, points, chain, homing: Boolean(ball?.homing) });

  const kind = itemOf(state.loot[cell]!);
  if (!kind) return;
  state.loot = withTile(state.loot, cell, EMPTY);
  state.items.push({ kind, bearing: bearingOf({ x, y }), distance: distanceOf({ x, y }) });
  emit({ type: "item-freed", x, y, kind });
}

export function hitBlock(state: State, ball: Ball, contact: BlockContact, emit: Emit): void {
  const { cell } = contact;
  const bounces = isHard(state.cells[cell]!) && !state.powers.fire;
  breakBlock(state, cell, ball, emit);
  if (state.powers.blast) {
    emit({ type: "blast", ...middleOf(cell) });
    for (const next of [cell - SIDE, cell - 1, cell + 1, cell + SIDE])
      if (isBlock(state.cells[next]!)) breakBlock(state, next, ball, emit);
  }
  if (bounces) rebound(state, ball, contact);
}
