import type { Point } from "../../../core/geometry.ts";
import { between, pick } from "../../../core/random.ts";
import { TAU } from "../../../core/trig.ts";
import { isSpent, newDrifter } from "./drifter.ts";
import type { Emit } from "./events.ts";
import { bearing, closestPass, distance, launch, move, nearestShip, placeOf } from "./space.ts";
import { type Blast, type PickupKind, PICKUPS, type Ship, type State } from "./state.ts";
import { PICKUP } from "./tuning.ts";

export function addBlast(state: State, kind: Blast["kind"], { x, y }: Point, seat: number): void {
  state.blasts.push({ x, y, kind, seat, radius: 0, broken: 0, spared: [] });
}

export function dropPickup(state: State, { x, y }: Point, emit: Emit): void {
  if (state.pickups.length >= PICKUP.most) return;
  const kinds = PICKUPS.filter(
    (kind) =>
      (kind !== "charge" || state.options.gear) && state.pickups.every((other) => other.kind !== kind),
  );
  const kind = pick(state.random, kinds);
  state.pickups.push(newDrifter(state, { x, y, kind }, between(state.random, 0, TAU), PICKUP));
  emit({ type: "drop", kind, x, y });
}

export function grant(state: State, ship: Ship, kind: PickupKind, emit: Emit): void {
  if (kind === "bomb") addBlast(state, kind, ship, ship.seat);
  else if (kind === "slow") state.slowUntil = state.tick + PICKUP.lasts;
  else if (kind === "charge") Object.assign(ship, { charge: 1, jumpReady: 0 });
  else ship.weapons[kind] = state.tick + PICKUP.lasts;
  emit({ type: "pick-up", seat: ship.seat, kind, ...placeOf(ship) });
}

export function movePickups(state: State, emit: Emit): void {
  for (const pickup of state.pickups) {
    const ship = nearestShip(state, pickup);
    const drawn = ship && distance(pickup, ship) < PICKUP.magnetReach;
    if (drawn) launch(pickup, bearing(pickup, ship), PICKUP.speed);
    move(pickup, drawn ? PICKUP.magnetSpeed / PICKUP.speed : 1);
    const caught = drawn && closestPass(ship, pickup, 1) < ship.radius + pickup.radius;
    if (caught) grant(state, ship, pickup.kind, emit);
    pickup.life = caught ? 0 : pickup.life - 1;
  }
  if (state.pickups.some(isSpent)) state.pickups = state.pickups.filter((pickup) => !isSpent(pickup));
}
