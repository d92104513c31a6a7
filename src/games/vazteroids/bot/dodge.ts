import { length } from "../../../core/geometry.ts";
import { cos, sin } from "../../../core/trig.ts";
import { turnRate } from "../rules/ship.ts";
import { offsetX, offsetY } from "../rules/space.ts";
import type { Body, Ship, State } from "../rules/state.ts";
import { SHIP } from "../rules/tuning.ts";

/** Turn one way for some ticks, and then thrust for some. */
export interface Manoeuvre {
  way: number;
  turn: number;
  burn: number;
}

export const COAST: Manoeuvre = { way: 0, turn: 0, burn: 0 };

const MANOEUVRES = [6, 11, 18].flatMap((burn) => [
  { way: 0, turn: 0, burn },
  ...[-1, 1].flatMap((way) => [9, 14, 21].map((turn) => ({ way, turn, burn }))),
]);

/** Room beyond this is no better. */
const AMPLE = 40;

/** The least room that the ship would have over the next `ticks`, if all else held its course. */
export function roomAfter(
  state: State,
  ship: Ship,
  { way, turn, burn }: Manoeuvre,
  dangers: readonly (Body & { wakes?: number })[],
  ticks: number,
): number {
  let { vx, vy, angle } = ship;
  let x = 0;
  let y = 0;
  let room = AMPLE;
  for (let tick = 1; tick <= ticks; tick++) {
    if (tick <= turn) angle += way * turnRate(state.options.smooth, tick - 1);
    if (tick > turn && tick <= turn + burn) {
      vx += sin(angle) * SHIP.thrust;
      vy -= cos(angle) * SHIP.thrust;
    } else if (state.options.friction) {
      const kept = Math.max(0, 1 - SHIP.friction / (length(vx, vy) || 1));
      vx *= kept;
      vy *= kept;
    }
    x += vx;
    y += vy;
    if (tick % 2) continue;
    for (const danger of dangers) {
      const flown = tick - Math.max(0, (danger.wakes ?? 0) - state.tick);
      if (flown < 0) continue;
      const gapX = offsetX(ship, danger) + danger.vx * flown - x;
      const gapY = offsetY(ship, danger) + danger.vy * flown - y;
      room = Math.min(room, length(gapX, gapY) - danger.radius - ship.radius);
    }
  }
  return room;
}

/** The gentlest way to win the most room. */
export function bestEscape(state: State, ship: Ship, dangers: readonly Body[], ticks: number): Manoeuvre {
  let best = COAST;
  let most = roomAfter(state, ship, COAST, dangers, ticks);
  for (const manoeuvre of MANOEUVRES) {
    const worth = roomAfter(state, ship, manoeuvre, dangers, ticks) - manoeuvre.burn / 2 - manoeuvre.turn / 4;
    if (worth <= most) continue;
    best = manoeuvre;
    most = worth;
  }
  return best;
}
