import type { Point } from "../../../core/geometry.ts";
import { between, chance } from "../../../core/random.ts";
import { atan2, cos, sin, TAU } from "../../../core/trig.ts";
import { newDrifter } from "./drifter.ts";
import type { Emit } from "./events.ts";
import { bearing, clearOf, move, nearestShip, placeOf } from "./space.ts";
import type { Foe, State, Target } from "./state.ts";
import { addFoe, newTarget } from "./targets.ts";
import { CENTRE, MOTHERSHIP, TARGETS, WAVE } from "./tuning.ts";

const { orbit } = MOTHERSHIP;

export const hasMothership = ({ options, level }: State): boolean =>
  options.mothership > 0 && level % options.mothership === 0;

export const mothershipOf = (state: State): Foe | undefined =>
  state.foes.find((foe) => foe.kind === "mothership");

export const fullArmour = (state: State): number =>
  (TARGETS.mothership.armour + MOTHERSHIP.armourPerLevel * state.level) * Math.max(1, state.ships.length);

export const isAngry = (state: State, mothership: Target): boolean =>
  mothership.armour <= fullArmour(state) / 2;

const onOrbit = (angle: number): Point => ({
  x: CENTRE.x + orbit.x * cos(angle),
  y: CENTRE.y + orbit.y * sin(angle),
});

function carryPlates(state: State, { x, y, vx, vy, dx, dy, angle }: Foe): void {
  for (const plate of state.foes) {
    if (plate.kind !== "plate") continue;
    Object.assign(plate, { x, y, vx, vy, dx, dy });
    plate.angle = angle * MOTHERSHIP.ringTurns + (TAU * plate.shape) / MOTHERSHIP.plates;
  }
}

function mendRing(state: State, mothership: Foe, most: number, warpIn: number): void {
  for (let place = 0, mended = 0; place < MOTHERSHIP.plates && mended < most; place++) {
    if (state.foes.some(({ kind, shape }) => kind === "plate" && shape === place)) continue;
    const plate = newTarget(state, "plate", mothership, warpIn);
    plate.shape = place;
    state.foes.push(plate);
    mended++;
  }
  carryPlates(state, mothership);
}

export function addMothership(state: State, emit: Emit): void {
  const at = clearOf(state.ships, WAVE.clearance, () => onOrbit(between(state.random, 0, TAU)));
  const mothership = addFoe(state, "mothership", at, MOTHERSHIP.warpIn, emit);
  mothership.angle = atan2((at.y - CENTRE.y) / orbit.y, (at.x - CENTRE.x) / orbit.x);
  mothership.armour = fullArmour(state);
  mothership.acts = mothership.wakes + MOTHERSHIP.volleyEvery;
  mendRing(state, mothership, MOTHERSHIP.plates, MOTHERSHIP.warpIn);
}

/** Flies it on by a tick, and says whether it is time to launch seekers. */
export function flyMothership(state: State, mothership: Foe, pace: number, emit: Emit): boolean {
  mothership.angle += orbit.speed * pace;
  const next = onOrbit(mothership.angle);
  mothership.vx = (next.x - mothership.x) / pace;
  mothership.vy = (next.y - mothership.y) / pace;
  move(mothership, pace);
  carryPlates(state, mothership);
  if (state.tick < mothership.acts) return false;

  const angry = isAngry(state, mothership);
  mothership.acts = state.tick + (angry ? MOTHERSHIP.angryVolleyEvery : MOTHERSHIP.volleyEvery);
  mendRing(state, mothership, MOTHERSHIP.mendsPerVolley, WAVE.warpIn);
  const prey = nearestShip(state, mothership);
  if (!prey) return false;
  if (chance(state.random, MOTHERSHIP.launchChance)) return true;
  const aim = bearing(mothership, prey);
  const wing = angry ? 2 : 1;
  for (let i = -wing; i <= wing; i++)
    state.shots.push(newDrifter(state, mothership, aim + i * MOTHERSHIP.fanAngle, MOTHERSHIP.shot));
  emit({ type: "foe-fire", kind: "mothership", ...placeOf(mothership) });
  return false;
}
