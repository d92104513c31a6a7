// What a ship can do now, given its hull, its power-up and the match's settings.
import { seconds } from "../../../core/time.ts";
import { HULLS } from "./hulls.ts";
import type { Bullet, Ship, State } from "./state.ts";
import { BOOST, BULLET, LANCE, SHIP, SPEED_CEILING, SPREAD } from "./tuning.ts";

const boost = (ship: Ship, gain: number): number => (ship.power === "boost" ? gain : 1);

export const thrustOf = (state: State, ship: Ship): number =>
  SHIP.thrust * (state.options.thrust / 100) * HULLS[ship.hull].thrust * boost(ship, BOOST.thrust);

export const turnOf = (state: State, ship: Ship): number =>
  SHIP.turn * (state.options.turn / 100) * HULLS[ship.hull].turn * boost(ship, BOOST.turn);

export const topSpeedOf = (state: State, ship: Ship): number =>
  SHIP.topSpeed * (state.options.speed / 100) * boost(ship, BOOST.topSpeed);

export const fullShields = (state: State, ship: Ship): number =>
  Math.max(1, Math.round(state.options.shields * HULLS[ship.hull].shields));

export const loadedKind = ({ power }: Ship): Bullet["kind"] =>
  power === "homing" || power === "lance" ? power : "plain";

export const muzzleSpeed = (state: State, ship: Ship, kind: Bullet["kind"]): number =>
  BULLET.speed *
  (state.options.bulletSpeed / 100) *
  HULLS[ship.hull].muzzle *
  (kind === "lance" ? LANCE.speed : 1);

export function bulletLife(state: State, kind: Bullet["kind"]): number {
  const share = kind === "lance" ? LANCE.lifeShare : kind === "pellet" ? SPREAD.lifeShare : 1;
  return seconds(state.options.bulletLife * share);
}

/** The most that gravity or a knock can give to a ship, and to its bullets. */
export const shipCap = (state: State, ship: Ship): number =>
  state.options.speedCap === "hard" ? topSpeedOf(state, ship) : SPEED_CEILING;

export const bulletCap = (state: State, ship: Ship, kind: Bullet["kind"]): number =>
  state.options.speedCap === "hard" ? Math.min(SPEED_CEILING, muzzleSpeed(state, ship, kind)) : SPEED_CEILING;

export const isProtected = (state: State, ship: Ship): boolean => state.tick <= ship.since + SHIP.protection;

export const magazineOf = (state: State, ship: Ship): number =>
  Math.max(1, Math.round(state.options.bullets * HULLS[ship.hull].magazine));

/** Counted by seat, not by life, or crashing on purpose would be a free reload. */
export function bulletsLeft(state: State, ship: Ship): number {
  let left = magazineOf(state, ship);
  for (const bullet of state.bullets) if (bullet.seat === ship.seat && bullet.kind !== "pellet") left--;
  return left;
}
