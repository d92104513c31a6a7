import { mix } from "../../../core/geometry.ts";
import { between, chance, whole } from "../../../core/random.ts";
import { TAU } from "../../../core/trig.ts";
import { newDrifter } from "./drifter.ts";
import type { Emit } from "./events.ts";
import { mothershipOf } from "./mothership.ts";
import { bearing, clearOf, launch, move, nearestShip, onSide, placeOf } from "./space.ts";
import type { Foe, State } from "./state.ts";
import { addFoe, isUfo } from "./targets.ts";
import { CENTRE, FIELD, TARGETS, UFO, WAVE } from "./tuning.ts";

const byLevel = (state: State, [first, hardest]: readonly [number, number]): number =>
  mix(first, hardest, Math.min(1, (state.level - 1) / (UFO.hardestLevel - 1)));

export function awaitUfo(state: State): void {
  state.nextUfo = state.tick + whole(state.random, ...UFO.wait);
}

export function sendUfo(state: State, emit: Emit): void {
  if (state.tick < state.nextUfo || state.nextWave || state.foes.some(isUfo) || mothershipOf(state)) return;
  const { random } = state;
  const small = state.rocksHit >= UFO.scoutAfterRocks && chance(random, byLevel(state, UFO.scoutChance));
  const kind = small ? "scout" : "saucer";
  const at = clearOf(state.ships, WAVE.clearance, () => onSide(random, TARGETS[kind].radius));
  addFoe(state, kind, at, WAVE.warpIn, emit).vx = at.x < CENTRE.x ? UFO.speed : -UFO.speed;
}

function changeCourse(state: State, ufo: Foe): void {
  const { random, tick } = state;
  ufo.acts = tick + whole(random, ...UFO.course);
  launch(ufo, Math.sign(ufo.vx) * (TAU / 4 + UFO.slant * whole(random, -1, 1)), UFO.speed);
  if (!ufo.leaves && tick >= ufo.wakes + UFO.shortestStay && chance(random, UFO.leaveChance))
    ufo.leaves = tick + UFO.warpOut;
}

function fire(state: State, ufo: Foe, emit: Emit): void {
  const prey = ufo.kind === "scout" && nearestShip(state, ufo);
  const error = byLevel(state, UFO.aimError);
  const heading = prey
    ? bearing(ufo, prey) + between(state.random, -error, error)
    : between(state.random, 0, TAU);
  state.shots.push(newDrifter(state, ufo, heading, UFO.shot));
  emit({ type: "foe-fire", kind: ufo.kind, ...placeOf(ufo) });
}

export function flyUfo(state: State, ufo: Foe, pace: number, emit: Emit): void {
  if (state.tick >= ufo.acts) changeCourse(state, ufo);
  if (Math.abs(ufo.x + ufo.vx - CENTRE.x) > FIELD.width / 2 - ufo.radius) ufo.vx = -ufo.vx;
  if (Math.abs(ufo.y + ufo.vy - CENTRE.y) > FIELD.height / 2 - ufo.radius) ufo.vy = -ufo.vy;
  move(ufo, pace);
  if (state.shots.length === 0) fire(state, ufo, emit);
}
