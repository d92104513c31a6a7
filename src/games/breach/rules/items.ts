import { head, headingOf } from "./ball.ts";
import { breakBlock } from "./blocks.ts";
import type { Emit } from "./events.ts";
import { blocksIn, type ItemKind, middleOf } from "./grid.ts";
import { covers } from "./paddle.ts";
import { distanceOf, pointAt } from "./polar.ts";
import { againstClock, type Item, type Power, type State } from "./state.ts";
import { BALL, ITEM, MOST_LIVES, PADDLE, POWER_TICKS, TIME_ATTACK } from "./tuning.ts";

export const isBad = (kind: ItemKind): boolean => kind === "narrow" || kind === "rush";

const OPPOSITES: Partial<Record<Power, Power>> = {
  wide: "narrow",
  narrow: "wide",
  slow: "rush",
  rush: "slow",
};

function split(state: State): void {
  for (const ball of state.balls.slice()) {
    for (const turn of [-ITEM.split, ITEM.split]) {
      if (state.balls.length === BALL.most) return;
      const twin = { ...ball, id: state.ballsMade++, held: ball.held === null ? null : ball.held + turn };
      head(twin, headingOf(ball) + turn);
      state.balls.push(twin);
    }
  }
}

function pulse(state: State, emit: Emit): void {
  const nearestFirst = blocksIn(state.cells).sort(
    (a, b) => distanceOf(middleOf(a)) - distanceOf(middleOf(b)),
  );
  for (const cell of nearestFirst.slice(0, ITEM.pulseBlocks)) breakBlock(state, cell, null, emit);
}

/** Against the clock there is no end of balls, so one more takes a lost ball's time off. */
function addBall(state: State): void {
  if (againstClock(state.options)) state.clock = Math.max(0, state.clock - TIME_ATTACK.penalty);
  else state.lives = Math.min(MOST_LIVES, state.lives + 1);
}

function take(state: State, kind: ItemKind, emit: Emit): void {
  if (kind === "multiball") split(state);
  else if (kind === "pulse") pulse(state, emit);
  else if (kind === "extra") addBall(state);
  else {
    const opposite = OPPOSITES[kind];
    if (opposite) delete state.powers[opposite];
    state.powers[kind] = POWER_TICKS[kind];
  }
}

/** Returns whether it is still drifting. */
function drift(state: State, item: Item, emit: Emit): boolean {
  const { kind, bearing } = item;
  item.distance -= ITEM.speed;
  const caught = Math.abs(item.distance - PADDLE.radius) <= ITEM.reach && covers(state.paddle, bearing);
  if (!caught && item.distance > 0) return true;
  const type = caught ? "item-caught" : isBad(kind) ? "item-dodged" : "item-missed";
  emit({ type, kind, ...pointAt(bearing, item.distance) });
  if (caught) take(state, kind, emit);
  return false;
}

export function driftItems(state: State, emit: Emit): void {
  // Taken out of the state first, because a pulse frees more.
  for (const item of state.items.splice(0)) if (drift(state, item, emit)) state.items.push(item);
}

export function spendPowers({ powers }: State, emit: Emit): void {
  for (const power of Object.keys(powers) as Power[]) {
    if (--powers[power]! > 0) continue;
    delete powers[power];
    emit({ type: "power-over" });
  }
}
