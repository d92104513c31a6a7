import { seeded } from "../../../core/random.ts";
import type { Inputs, Rules, Setup } from "../../../core/rules.ts";
import type { Emit, Event } from "./events.ts";
import { flyFoes, moveShots } from "./foes.ts";
import { moveBullets } from "./gun.ts";
import { resolveHits } from "./hits.ts";
import { fields, type Options } from "./options.ts";
import { movePickups } from "./pickups.ts";
import { awaitRaid, sendRaid } from "./raiders.ts";
import { moveRocks } from "./rocks.ts";
import { flyShip, newShip } from "./ship.ts";
import { paceOf } from "./space.ts";
import type { State } from "./state.ts";
import { WAVE } from "./tuning.ts";
import { awaitUfo, sendUfo } from "./ufo.ts";
import { runWaves } from "./waves.ts";

function start({ seed, seats, options }: Setup<Options>): State {
  const state: State = {
    options: { ...options },
    random: seeded(seed),
    tick: 0,
    nextId: 1,
    level: options.level,
    lives: options.ships * seats,
    extraShips: 0,
    rocksHit: 0,
    over: false,
    nextWave: seats > 0 ? WAVE.firstDelay : 1,
    waveWork: 1,
    nextUfo: 0,
    nextRaid: 0,
    nextPulse: WAVE.delay,
    highPulse: true,
    slowUntil: 0,
    ships: Array.from({ length: seats }, (_, seat) => newShip(seat, seats, 0)),
    bullets: [],
    rocks: [],
    foes: [],
    shots: [],
    blasts: [],
    pickups: [],
  };
  awaitUfo(state);
  awaitRaid(state);
  return state;
}

function step(state: State, inputs: Inputs, emit: Emit): void {
  const playing = state.ships.length > 0;
  if (state.tick++ === 0 && playing) emit({ type: "start" });
  const pace = paceOf(state);
  for (const ship of state.ships) flyShip(state, ship, inputs[ship.seat]!, emit);
  moveBullets(state);
  moveRocks(state, pace);
  flyFoes(state, pace, emit);
  moveShots(state, pace);
  movePickups(state, emit);
  resolveHits(state, emit);
  if (state.over) return;
  if (playing && state.lives === 0) {
    state.over = true;
    return emit({ type: "game-over" });
  }
  runWaves(state, emit);
  sendUfo(state, emit);
  sendRaid(state, emit);
}

export const rules: Rules<State, Options, Event> = {
  id: "vazteroids",
  fields,
  boards: [
    { id: "classic", label: "Classic", options: {} },
    { id: "remix", label: "Remix", options: { mode: "remix" } },
  ],
  seats: ({ mode }) => ({ min: 1, max: mode === "remix" ? 2 : 1 }),
  revision: () => 1,
  start,
  step,
  standing: ({ ships, level, lives, over }) => ({
    scores: ships.map((ship) => ship.score),
    level,
    lives,
    over,
    winners: [],
  }),
};
