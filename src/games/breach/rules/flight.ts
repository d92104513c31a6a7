import { ballSpeed, curveHome } from "./ball.ts";
import { hitBlock, sweepBlocks } from "./blocks.ts";
import type { Emit } from "./events.ts";
import { shove, strike, sweepPaddle } from "./paddle.ts";
import type { Ball, State } from "./state.ts";
import { hitWall, sweepWalls } from "./walls.ts";

/** More than the fastest ball can meet in one tick. */
const MOST_CONTACTS = 8;

/** One tick of a free ball, from each contact to the next. Returns whether it survives. */
export function fly(state: State, ball: Ball, emit: Emit): boolean {
  let left = ballSpeed(state);
  ball.spared = Math.max(0, ball.spared - left);
  curveHome(ball, left);
  const shoved = shove(state.paddle, ball);
  if (shoved) strike(state, ball, shoved, emit);

  for (let contacts = 0; contacts < MOST_CONTACTS && left > 0 && ball.held === null; contacts++) {
    const dx = ball.dx * left;
    const dy = ball.dy * left;
    const paddle = sweepPaddle(state.paddle, ball, dx, dy);
    const block = sweepBlocks(state.cells, ball, dx, dy);
    const wall = sweepWalls(ball, dx, dy);
    const time = Math.min(paddle?.time ?? 1, block?.time ?? 1, wall?.time ?? 1);
    ball.x += dx * time;
    ball.y += dy * time;
    left *= 1 - time;
    if (paddle?.time === time) strike(state, ball, paddle, emit);
    else if (block?.time === time) hitBlock(state, ball, block, emit);
    else if (wall?.time === time && !hitWall(state, ball, wall, emit)) return false;
  }
  return true;
}
