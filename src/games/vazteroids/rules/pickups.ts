import type { Point } from "../../../core/geometry.ts";
import { between, pick } from "../../../core/random.ts";
import { TAU } from "../../../core/trig.ts";
import type { Emit } from "./events.ts";
import { bearing, closestPass, distance, launch, move, nearestShip, placeOf } from "./space.ts";
import { type Blast, type Pickup, type PickupKind, PICKUPS, type Ship, type State } from "./state.ts";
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
  const leaves = state.tick + PICKUP.life;
  const pickup: Pickup = { x, y, vx: 0, vy: 0, dx: 0, dy: 0, radius: PICKUP.radius, kind, leaves };
  launch(pickup, between(state.random, 0, TAU), PICKUP.speed);
  state.pickups.push(pickup);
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
    if (caught || state.tick >= pickup.leaves)
      state.pickups = state.pickups.filter((other) => other !== pickup);
  }
}
