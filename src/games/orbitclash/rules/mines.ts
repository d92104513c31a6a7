import { atan2, cos, sin } from "../../../core/trig.ts";
import { atRest, meetHull } from "./contact.ts";
import { harm } from "./damage.ts";
import type { Emit } from "./events.ts";
import { HULLS } from "./hulls.ts";
import { across, down, wraps } from "./motion.ts";
import { isProtected } from "./specs.ts";
import type { Mine, Ship, State } from "./state.ts";
import { MINE } from "./tuning.ts";

/** Leaves a mine where the ship is. One too many replaces that seat's oldest. */
export function layMine(state: State, ship: Ship, emit: Emit): void {
  if (state.tick < ship.minedAt + MINE.every) return;
  const { seat, x, y } = ship;
  const own = state.mines.filter((mine) => mine.seat === seat);
  if (own.length === MINE.most) remove(state, own[0]!);
  ship.minedAt = state.tick;
  state.mines.push({ x, y, seat, laidAt: state.tick });
  emit({ type: "mine-laid", seat, x, y });
}

/** Makes a new list, so that a loop over the old one is undisturbed. */
function remove(state: State, mine: Mine): void {
  state.mines = state.mines.filter((other) => other !== mine);
}

export function burstMine(state: State, mine: Mine, emit: Emit): void {
  remove(state, mine);
  emit({ type: "mine-burst", seat: mine.seat, x: mine.x, y: mine.y });
}

export const isArmed = (state: State, mine: Mine): boolean => state.tick >= mine.laidAt + MINE.arming;

export function watchMines(state: State, emit: Emit): void {
  const wrapping = wraps(state);
  for (const mine of state.mines) {
    if (state.tick >= mine.laidAt + MINE.life) remove(state, mine);
    else if (isArmed(state, mine)) {
      const attacker = state.ships[mine.seat]!;
      const body = atRest(mine);
      for (const ship of state.ships) {
        if (!ship.alive || ship.side === attacker.side || isProtected(state, ship)) continue;
        if (!meetHull(body, MINE.trigger, ship, wrapping)) continue;
        const from = atan2(down(mine.y - ship.y, wrapping), across(mine.x - ship.x, wrapping));
        const kick = MINE.kick / HULLS[ship.hull].mass;
        ship.vx -= kick * cos(from);
        ship.vy -= kick * sin(from);
        burstMine(state, mine, emit);
        harm(state, ship, { by: "mine", shields: MINE.damage, from, attacker }, emit);
        break;
      }
    }
  }
}
