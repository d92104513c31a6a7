// The shield and hyperspace.
import { cos, sin } from "../../../core/trig.ts";
import type { Emit } from "./events.ts";
import { HYPERSPACE, RAISE_SHIELD } from "./input.ts";
import { anywhere, bearing, clearOf, launch, placeOf, speedOf } from "./space.ts";
import type { Ship, State, Target } from "./state.ts";
import { allTargets, isRock } from "./targets.ts";
import { JUMP, SHIELD, SHIP } from "./tuning.ts";

function jump(state: State, ship: Ship, emit: Emit): void {
  emit({ type: "jump", seat: ship.seat, ...placeOf(ship) });
  const dangers = [...allTargets(state), ...state.shots, ship];
  const place = clearOf(dangers, JUMP.clearance, () => anywhere(state.random, JUMP.inset));
  Object.assign(ship, place, { vx: 0, vy: 0, shielded: false, phase: "jumping", since: state.tick });
  ship.jumpReady = state.tick + JUMP.recharge;
  ship.record.moved = true;
}

export function workGear(state: State, ship: Ship, input: number, emit: Emit): void {
  const wanted = (input & RAISE_SHIELD) > 0;
  ship.shielded = wanted && ship.charge > (ship.shielded ? 0 : SHIELD.leastToRaise);
  if (ship.shielded) ship.charge = Math.max(0, ship.charge - 1 / SHIELD.lasts);
  else ship.charge = Math.min(1, ship.charge + 1 / SHIELD.refills);
  if (input & ~ship.input & HYPERSPACE && state.tick >= ship.jumpReady) jump(state, ship, emit);
  ship.radius = ship.shielded ? SHIELD.radius : SHIP.radius;
}

export function knockShield(ship: Ship, emit: Emit): void {
  ship.charge = Math.max(0, ship.charge - SHIELD.knockCost);
  emit({ type: "shield-knock", seat: ship.seat, ...placeOf(ship) });
}

/** Sends a shielded ship and what it has met apart. Once they are parting, it does nothing more. */
export function rebound(ship: Ship, target: Target, emit: Emit): void {
  const away = bearing(target, ship);
  const nx = sin(away);
  const ny = -cos(away);
  const parting = (ship.vx - target.vx) * nx + (ship.vy - target.vy) * ny;
  if (parting > SHIELD.rebound / 2) return;
  const push = Math.max(SHIELD.rebound, -parting * SHIELD.bounciness) - parting;
  ship.vx += nx * push;
  ship.vy += ny * push;
  if (isRock(target)) launch(target, away + Math.PI, speedOf(target));
  knockShield(ship, emit);
}
