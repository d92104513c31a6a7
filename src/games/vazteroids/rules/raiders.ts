// Comets and seekers: what makes sitting still a bad plan.
import type { Point } from "../../../core/geometry.ts";
import { between, chance, pick } from "../../../core/random.ts";
import { TAU } from "../../../core/trig.ts";
import type { Emit } from "./events.ts";
import { mothershipOf } from "./mothership.ts";
import { clearOf, headingOf, launch, move, nearestShip, onEdge, placeOf, steer } from "./space.ts";
import type { Foe, State } from "./state.ts";
import { addFoe, removeTarget } from "./targets.ts";
import { CENTRE, COMET, FIELD, RAID, SEEKER, TARGETS, WAVE } from "./tuning.ts";

export function addSeekers(state: State, at: Point, count: number, emit: Emit): void {
  for (let i = 0; i < count; i++) {
    const seeker = addFoe(state, "seeker", at, WAVE.warpIn, emit);
    launch(seeker, (seeker.angle = (TAU * i) / count), SEEKER.speed);
    move(seeker, (2 * seeker.radius) / SEEKER.speed);
    seeker.dx = seeker.dy = 0;
    seeker.leaves = seeker.wakes + SEEKER.fuel;
  }
}

export function addComet(state: State, at: Point, goal: Point, emit: Emit): void {
  const comet = addFoe(state, "comet", at, COMET.warning, emit);
  // Straight across the field, never the short way round: its whole lane must be on show.
  launch(comet, (comet.angle = headingOf(goal.x - at.x, goal.y - at.y)), COMET.speed);
}

export function awaitRaid(state: State): void {
  const eagerness = Math.max(1, state.options.hazards) * (1 + RAID.quickensPerLevel * state.level);
  state.nextRaid = state.tick + Math.round(between(state.random, ...RAID.wait) / eagerness);
}

export function sendRaid(state: State, emit: Emit): void {
  if (!state.options.hazards || state.tick < state.nextRaid) return;
  awaitRaid(state);
  const { random, level, ships } = state;
  if (level < RAID.firstLevel || state.nextWave || ships.length === 0 || mothershipOf(state)) return;
  const at = clearOf(ships, RAID.clearance, () => onEdge(random, TARGETS.comet.radius));
  if (level >= SEEKER.firstLevel && chance(random, 0.5)) addSeekers(state, at, SEEKER.pack, emit);
  else addComet(state, at, pick(random, ships), emit);
}

export function flySeeker(state: State, seeker: Foe, pace: number): void {
  const prey = nearestShip(state, seeker);
  if (prey) steer(seeker, prey, SEEKER.turn * pace);
  seeker.angle = headingOf(seeker.vx, seeker.vy);
  move(seeker, pace);
}

export function flyComet(state: State, comet: Foe, pace: number, emit: Emit): void {
  if (state.tick === comet.wakes) emit({ type: "foe-fire", kind: "comet", ...placeOf(comet) });
  const leaving =
    Math.abs(comet.x + comet.vx - CENTRE.x) >= FIELD.width / 2 ||
    Math.abs(comet.y + comet.vy - CENTRE.y) >= FIELD.height / 2;
  if (leaving) removeTarget(state, comet);
  else move(comet, pace);
}
