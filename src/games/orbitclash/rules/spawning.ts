import { length, type Point } from "../../../core/geometry.ts";
import { seconds } from "../../../core/time.ts";
import { atan2, cos, sin, TAU, wrapAngle } from "../../../core/trig.ts";
import type { Emit } from "./events.ts";
import { fullShields } from "./specs.ts";
import type { Ship, State } from "./state.ts";
import { CENTRE, SPAWN } from "./tuning.ts";

const bearingOf = ({ x, y }: Point): number => atan2(y - CENTRE.y, x - CENTRE.x);

const SPOTS = Array.from({ length: SPAWN.spots }, (_, i) => {
  const angle = (TAU * i) / SPAWN.spots;
  const place = { x: CENTRE.x + SPAWN.radiusX * cos(angle), y: CENTRE.y + SPAWN.radiusY * sin(angle) };
  return { ...place, bearing: bearingOf(place) };
});

/** How many px too near a place is to halos and to other ships. */
function intrusion(state: State, { x, y }: Point): number {
  let depth = 0;
  for (const well of state.wells)
    depth += Math.max(0, well.reach + SPAWN.haloGap - length(x - well.x, y - well.y));
  for (const ship of state.ships)
    if (ship.alive) depth += Math.max(0, SPAWN.shipGap - length(x - ship.x, y - ship.y));
  return depth;
}

/** A px of intrusion outweighs any difference of bearing. */
const INTRUSION_WEIGHT = 100;

/** Brings a ship in at the clear spot whose bearing from the centre has the most `appeal`. */
function warpIn(state: State, ship: Ship, appeal: (bearing: number) => number): void {
  const merits = SPOTS.map((spot) => appeal(spot.bearing) - INTRUSION_WEIGHT * intrusion(state, spot));
  const spot = SPOTS[merits.indexOf(Math.max(...merits))]!;
  ship.x = spot.x;
  ship.y = spot.y;
  ship.vx = ship.vy = ship.coasted = 0;
  ship.angle = wrapAngle(spot.bearing + Math.PI - SPAWN.slant);
  ship.alive = true;
  ship.skimming = false;
  ship.since = state.tick;
  ship.shields = fullShields(state, ship);
}

const apart = (a: number, b: number): number => Math.abs(wrapAngle(a - b));

/** Two ships face off across the field. More are spaced evenly, with the first two along the top. */
export function lineUp(state: State): void {
  const count = state.ships.length;
  const first = count === 2 ? Math.PI : -Math.PI / 2 - Math.PI / count;
  for (const ship of state.ships)
    warpIn(state, ship, (bearing) => -apart(bearing, first + (TAU * ship.seat) / count));
}

export const returnsAt = (state: State, ship: Ship): number => ship.since + seconds(state.options.respawn);

export function respawnShips(state: State, emit: Emit): void {
  for (const ship of state.ships) {
    if (ship.alive || state.tick < returnsAt(state, ship)) continue;
    // A rival that is down still counts, from where it fell, so there is always one to keep away from.
    const rivals = state.ships.filter((other) => other.side !== ship.side).map(bearingOf);
    warpIn(state, ship, (bearing) => Math.min(...rivals.map((rival) => apart(bearing, rival))));
    emit({ type: "warp-in", seat: ship.seat, x: ship.x, y: ship.y });
  }
}
