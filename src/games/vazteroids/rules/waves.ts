import { mix } from "../../../core/geometry.ts";
import { between, whole } from "../../../core/random.ts";
import { degrees } from "../../../core/trig.ts";
import type { Emit } from "./events.ts";
import { addMothership, hasMothership, mothershipOf } from "./mothership.ts";
import { addRock } from "./rocks.ts";
import { newRecord } from "./ship.ts";
import { clearOf, onEdge } from "./space.ts";
import type { RockKind, State } from "./state.ts";
import { MOTHERSHIP, WAVE } from "./tuning.ts";

function enterRock(state: State, kind: RockKind): void {
  const { random } = state;
  const at = clearOf(state.ships, WAVE.clearance, () => onEdge(random, 0));
  // Never along an axis, or it would ride the seam for good.
  const heading = degrees(90 * whole(random, 0, 3) + between(random, 18, 72));
  addRock(state, kind, at, heading, WAVE.warpIn);
}

/** How many more hits the wave needs. */
function workLeft(state: State): number {
  let hits = mothershipOf(state)?.armour ?? 0;
  for (const { kind, armour } of state.rocks) hits += kind === "large" ? 7 : kind === "medium" ? 3 : armour;
  return hits;
}

function sendWave(state: State, emit: Emit): void {
  const boss = hasMothership(state);
  const large = boss ? MOTHERSHIP.escortRocks : (WAVE.rocks[state.level - 1] ?? WAVE.rocks.at(-1)!);
  const odd = state.options.hazards * Math.min(boss ? 2 : state.level, WAVE.mostOddRocks);
  for (let i = 0; i < large; i++) enterRock(state, "large");
  for (let i = 0; i < odd; i++) enterRock(state, i % 2 ? "iron" : "volatile");
  if (boss) addMothership(state, emit);
  for (const ship of state.ships) ship.record = newRecord();
  state.nextWave = 0;
  state.waveWork = workLeft(state);
  emit({ type: "wave" });
}

function beatPulse(state: State, emit: Emit): void {
  const left = Math.min(1, workLeft(state) / state.waveWork);
  state.nextPulse = state.tick + Math.round(mix(WAVE.fastestPulse, WAVE.slowestPulse, left));
  state.highPulse = !state.highPulse;
  emit({ type: "pulse", high: state.highPulse });
}

export function runWaves(state: State, emit: Emit): void {
  const playing = state.ships.length > 0;
  if (state.nextWave) {
    if (state.tick >= state.nextWave) sendWave(state, emit);
  } else if (state.rocks.length === 0 && !mothershipOf(state)) {
    state.nextWave = state.tick + WAVE.delay;
    if (playing) emit({ type: "level-clear", level: state.level++ });
  } else if (playing && state.tick >= state.nextPulse) beatPulse(state, emit);
}
