// Lightning from the paddle: the Storm pick-up, and help with the last blocks.
import { whole } from "../../../core/random.ts";
import { BLOCKS, isTarget } from "./block-kinds.ts";
import { lightFuse } from "./breaking.ts";
import { isRemix, type State } from "./state.ts";
import { HELP, PADDLE } from "./tuning.ts";
import { cellsWith } from "./wall.ts";

export function throwLightning(state: State, strikes: number): void {
  const targets = cellsWith(state.wall.cells, (tile) => isTarget(tile) && !BLOCKS[tile]!.proof);
  for (let i = 0; i < strikes && targets.length > 0; i++) {
    const [cell] = targets.splice(whole(state.random, 0, targets.length - 1), 1);
    lightFuse(state, "strike", cell!, { x: state.paddle.x, y: PADDLE.y });
  }
}

export const isCharged = (state: State): boolean =>
  isRemix(state) &&
  state.phase === "play" &&
  (state.wall.left <= HELP.blocks || state.tick - state.progressAt >= HELP.drought);

/** Called on each return, so the help still has to be played for. */
export function helpOut(state: State): void {
  if (isCharged(state)) throwLightning(state, 1);
}
