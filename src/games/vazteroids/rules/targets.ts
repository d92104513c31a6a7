import type { Point } from "../../../core/geometry.ts";
import type { Emit } from "./events.ts";
import { placeOf } from "./space.ts";
import type { Foe, FoeKind, Kind, Rock, State, Target } from "./state.ts";
import { ROCKS, TARGETS } from "./tuning.ts";

export function newTarget<Of extends Kind>(state: State, kind: Of, at: Point, warpIn: number): Target<Of> {
  const { radius, armour } = TARGETS[kind];
  return {
    x: at.x,
    y: at.y,
    vx: 0,
    vy: 0,
    dx: 0,
    dy: 0,
    radius,
    id: state.nextId++,
    kind,
    shape: 0,
    angle: 0,
    spin: 0,
    armour,
    wakes: state.tick + warpIn,
    acts: 0,
    leaves: 0,
    dented: 0,
  };
}

export function addFoe(state: State, kind: FoeKind, at: Point, warpIn: number, emit: Emit): Foe {
  const foe = newTarget(state, kind, at, warpIn);
  state.foes.push(foe);
  emit({ type: "foe-arrive", kind, ...placeOf(at) });
  return foe;
}

export const isRock = (target: Target): target is Rock => target.kind in ROCKS.speeds;
export const isUfo = ({ kind }: Target): boolean => kind === "saucer" || kind === "scout";
export const isMothership = ({ kind }: Target): boolean => kind === "mothership" || kind === "plate";
export const isSolid = (state: State, target: Target): boolean =>
  target.armour > 0 && state.tick >= target.wakes;

export const allTargets = (state: State): Target[] => [...state.rocks, ...state.foes];

/** It makes new lists, so a loop over the old ones is undisturbed. */
export function removeTarget(state: State, target: Target): void {
  target.armour = 0;
  if (isRock(target)) state.rocks = state.rocks.filter((rock) => rock !== target);
  else state.foes = state.foes.filter((foe) => foe !== target);
}
