import { clamp } from "../../../core/geometry.ts";
import { degrees, wrapAngle } from "../../../core/trig.ts";
import { CELLS, isBlock, middleOf } from "./grid.ts";
import { face, SERVE_BUTTON } from "./input.ts";
import { bearingOf } from "./polar.ts";
import type { State } from "./state.ts";

export const BEARINGS = CELLS.map((cell) => bearingOf(middleOf(cell)));
const MOST_LEAN = degrees(55);
const LEAST_LEAN = degrees(20);
/** The share of the way to its goal that the paddle turns each tick. */
const EASE = 0.2;

/** The title screen's player. It works its way round the blocks, and never thinks of spikes. */
export function demoInput({ balls: [ball], cells, paddle }: State): number {
  if (!ball) return 0;
  const bearing = bearingOf(ball);
  let lean = MOST_LEAN;
  for (const cell of CELLS) {
    const offset = isBlock(cells[cell]!) ? wrapAngle(BEARINGS[cell]! - bearing) : 0;
    if (offset > LEAST_LEAN) lean = clamp(offset, 0, lean);
  }
  return face(paddle.facing + EASE * wrapAngle(bearing + lean - paddle.facing)) | SERVE_BUTTON;
}
