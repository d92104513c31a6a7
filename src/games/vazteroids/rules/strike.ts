// What happens to a rock or a foe that is hit.
import type { Point } from "../../../core/geometry.ts";
import { chance } from "../../../core/random.ts";
import { cos, sin } from "../../../core/trig.ts";
import type { Emit } from "./events.ts";
import { addBlast, dropPickup } from "./pickups.ts";
import { splitRock } from "./rocks.ts";
import { award } from "./score.ts";
import { placeOf } from "./space.ts";
import type { State, Target } from "./state.ts";
import { isRock, isUfo, removeTarget } from "./targets.ts";
import { ROCKS, TARGETS } from "./tuning.ts";
import { awaitUfo } from "./ufo.ts";

export interface Blow {
  seat: number;
  /** The way that it pushes. */
  heading: number;
  power?: number;
  /** Where it lands, if not in the middle. */
  at?: Point;
  wrapped?: boolean;
}

/** Where its wreckage appears: a plate lies far from its origin. */
function middleOf(target: Target): Point {
  if (target.kind !== "plate") return placeOf(target);
  const { x, y, angle, radius } = target;
  return { x: x + sin(angle) * radius, y: y - cos(angle) * radius };
}

/** Removes it whole, with no pieces and no points. */
export function vaporise(state: State, target: Target, emit: Emit): void {
  remove(state, target);
  emit({ type: "smash", kind: target.kind, vx: target.vx, vy: target.vy, ...middleOf(target) });
}

export function remove(state: State, target: Target): void {
  removeTarget(state, target);
  if (isUfo(target)) awaitUfo(state);
}

function dent(state: State, target: Target, blow: Blow, emit: Emit): void {
  target.dented = state.tick;
  if (target.kind === "iron") {
    target.vx += sin(blow.heading) * ROCKS.ironKnock;
    target.vy -= cos(blow.heading) * ROCKS.ironKnock;
  }
  emit({ type: "dent", kind: target.kind, ...placeOf(blow.at ?? middleOf(target)) });
}

function pay(state: State, target: Target, { seat, wrapped = false }: Blow, emit: Emit): void {
  const { kind, vx, vy } = target;
  const points = award(state, state.ships[seat]!, TARGETS[kind].points, emit);
  const type = isRock(target) ? "rock-broken" : "foe-downed";
  emit({ type, seat, kind, vx, vy, points, wrapped, age: state.tick - target.wakes, ...middleOf(target) });

  const odds = state.options.pickups / 100;
  const carries = isUfo(target) || kind === "iron" || kind === "mothership" || kind === "comet";
  if (odds > 0 && (carries || (isRock(target) && chance(state.random, odds))))
    dropPickup(state, target, emit);
}

/** Returns the ids of what is left of the target, which the same blow must not hit again. */
export function strike(state: State, target: Target, blow: Blow, emit: Emit): number[] {
  target.armour -= blow.power ?? 1;
  if (target.armour > 0) {
    dent(state, target, blow, emit);
    return [target.id];
  }
  if (state.ships[blow.seat] && !state.over) {
    remove(state, target);
    pay(state, target, blow, emit);
  } else vaporise(state, target, emit);

  if (target.kind === "volatile") addBlast(state, "volatile", target, blow.seat);
  if (target.kind === "mothership") {
    for (const foe of state.foes) vaporise(state, foe, emit);
    state.shots = [];
    addBlast(state, "bomb", target, blow.seat);
    awaitUfo(state);
  }
  if (!isRock(target)) return [];
  state.rocksHit++;
  return splitRock(state, target, blow.heading);
}
