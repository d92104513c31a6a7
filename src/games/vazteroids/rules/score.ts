import { clamp } from "../../../core/geometry.ts";
import type { Emit } from "./events.ts";
import { placeOf } from "./space.ts";
import type { Ship, State } from "./state.ts";
import { EXTRA_SHIP, MULTIPLIER } from "./tuning.ts";

export const multiplierOf = (ship: Ship): number => 1 + Math.floor(ship.streak / MULTIPLIER.hitsPerStep);

/** A hit is 1 and a miss is -1. */
export function changeStreak(state: State, ship: Ship, change: number, emit: Emit): void {
  if (!state.options.multiplier) return;
  const before = multiplierOf(ship);
  ship.streak = clamp(ship.streak + change, 0, MULTIPLIER.most * MULTIPLIER.hitsPerStep - 1);
  const multiplier = multiplierOf(ship);
  if (multiplier === before) return;
  const type = multiplier > before ? "multiplier-up" : "multiplier-down";
  emit({ type, seat: ship.seat, multiplier, ...placeOf(ship) });
}

function nextExtraShip({ options, extraShips }: State): number {
  const nth = extraShips + 1;
  return options.multiplier ? (EXTRA_SHIP.multiplied * nth * (nth + 1)) / 2 : EXTRA_SHIP.plain * nth;
}

/** Returns what was paid. */
export function award(state: State, ship: Ship, points: number, emit: Emit): number {
  const paid = points * multiplierOf(ship);
  ship.score += paid;
  const total = state.ships.reduce((sum, { score }) => sum + score, 0);
  for (; total >= nextExtraShip(state); state.extraShips++) {
    state.lives++;
    emit({ type: "extra-ship" });
  }
  return paid;
}
