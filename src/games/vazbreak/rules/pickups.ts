import { clamp } from "../../../core/geometry.ts";
import { splitBalls } from "./balls.ts";
import type { Emit } from "./events.ts";
import { throwLightning } from "./lightning.ts";
import { sweptBy } from "./paddle.ts";
import { type Pickup, PICKUPS } from "./pickup-kinds.ts";
import { has, type State } from "./state.ts";
import { DROP, FIELD, PADDLE, POWER } from "./tuning.ts";

/** Catching one of a pair ends the other. */
const OPPOSITE: Partial<Record<Pickup, Pickup>> = {
  wide: "narrow",
  narrow: "wide",
  slow: "fast",
  fast: "slow",
};

function collect(state: State, kind: Pickup): void {
  state.round.pickups++;
  state.score += DROP.points;
  if (kind === "multi") splitBalls(state);
  else if (kind === "storm") throwLightning(state, POWER.stormStrikes);
  else if (kind === "life") state.paddles = Math.min(PADDLE.most, state.paddles + 1);
  else state.powers[kind] = state.tick + PICKUPS[kind].lasts;
  const opposite = OPPOSITE[kind];
  if (opposite) state.powers[opposite] = 0;
}

export function moveDrops(state: State, emit: Emit): void {
  if (state.drops.length === 0) return;
  const { paddle } = state;
  const pull = has(state, "magnet") ? DROP.pull : 0;
  state.drops = state.drops.filter((drop) => {
    drop.y += DROP.fall;
    if (!PICKUPS[drop.kind].bad) drop.x += clamp(paddle.x - drop.x, -pull, pull);
    const level = drop.y + DROP.radius >= PADDLE.y && drop.y <= PADDLE.y + PADDLE.height;
    if (!level || !sweptBy(paddle, drop.x, drop.x, DROP.radius)) return drop.y < FIELD.height + DROP.radius;
    collect(state, drop.kind);
    emit({ type: "pickup", ...drop });
    return false;
  });
}
