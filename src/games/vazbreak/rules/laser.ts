import { BLOCKS, SHIELD } from "./block-kinds.ts";
import { hurt } from "./breaking.ts";
import type { Emit } from "./events.ts";
import { firstBlock } from "./flight.ts";
import { has, type State } from "./state.ts";
import { BLOCK, FIELD, LASER, PADDLE } from "./tuning.ts";

/** The guns fire by themselves, since a finger that steers has nothing to spare. */
export function fireLaser(state: State, emit: Emit): void {
  const { paddle, wall } = state;
  if (state.tick % LASER.every === 0 && has(state, "laser")) {
    for (const side of [-1, 1])
      state.bolts.push({ x: paddle.x + side * (paddle.width / 2 - LASER.inset), y: PADDLE.y });
    emit({ type: "laser", x: paddle.x, y: PADDLE.y });
  }
  if (state.bolts.length === 0) return;
  state.bolts = state.bolts.filter((bolt) => {
    const touch = firstBlock(wall, bolt, 0, -LASER.speed, BLOCK.gap);
    bolt.y -= LASER.speed * (touch?.time ?? 1);
    if (!touch) return bolt.y > FIELD.top;
    const tile = wall.cells[touch.cell]!;
    if (tile === SHIELD || BLOCKS[tile]!.proof) emit({ type: "block-held", tile, ...bolt });
    else hurt(state, touch.cell, false, emit);
    return false;
  });
}
