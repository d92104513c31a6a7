import { wrap } from "../../../core/geometry.ts";
import { cos, sin, TAU } from "../../../core/trig.ts";
import type { Emit } from "./events.ts";
import { workGear } from "./gear.ts";
import { workGun } from "./gun.ts";
import { THRUST, turnOf } from "./input.ts";
import { closestPass, distance, move, placeOf, speedOf } from "./space.ts";
import type { Body, Ship, State } from "./state.ts";
import { vaporise } from "./strike.ts";
import { allTargets, isMothership } from "./targets.ts";
import { ARRIVAL, CENTRE, JUMP, SHIP, TURN } from "./tuning.ts";

export const newRecord = (): Ship["record"] => ({ fired: 0, landed: 0, lost: 0, moved: false });

export const newShip = (seat: number, seats: number, tick: number): Ship => ({
  x: CENTRE.x + (seat - (seats - 1) / 2) * SHIP.spacing,
  y: CENTRE.y,
  vx: 0,
  vy: 0,
  dx: 0,
  dy: 0,
  radius: SHIP.radius,
  seat,
  phase: "arriving",
  since: tick,
  angle: 0,
  input: 0,
  turning: 0,
  thrusting: false,
  reloads: 0,
  triggered: 0,
  shielded: false,
  charge: 1,
  jumpReady: 0,
  weapons: { spread: 0, pierce: 0, rapid: 0, homing: 0 },
  score: 0,
  streak: 0,
  record: newRecord(),
});

/** How far a ship turns in a tick, when it has been turning for `held` ticks already. */
export function turnRate(smooth: boolean, held: number): number {
  if (smooth) return Math.min(TURN.smoothTop, TURN.smoothFrom + TURN.smoothGain * held);
  const repeats = held >= TURN.repeatAfter && (held - TURN.repeatAfter) % TURN.repeatEvery === 0;
  return held === 0 || repeats ? TURN.step : 0;
}

export const turningAfter = (ship: Ship, way: number): number =>
  way && way === turnOf(ship.input) ? ship.turning + 1 : 0;

function turn(state: State, ship: Ship, input: number): void {
  const way = turnOf(input);
  ship.turning = turningAfter(ship, way);
  if (!way) return;
  const angle = ship.angle + way * turnRate(state.options.smooth, ship.turning);
  ship.angle = state.options.smooth
    ? wrap(angle, TAU)
    : wrap(Math.round(angle / TURN.step), TURN.headings) * TURN.step;
}

function drive(state: State, ship: Ship): void {
  if (ship.thrusting) {
    ship.vx += sin(ship.angle) * SHIP.thrust;
    ship.vy -= cos(ship.angle) * SHIP.thrust;
    ship.record.moved = true;
  }
  const speed = speedOf(ship);
  const drag = ship.thrusting || !state.options.friction ? 0 : SHIP.friction;
  const kept = speed > drag ? Math.min(SHIP.topSpeed, speed - drag) / speed : 0;
  ship.vx *= kept;
  ship.vy *= kept;
}

const aboutToBeCrossed = (state: State, ship: Ship): boolean =>
  [...allTargets(state), ...state.shots].some(
    (other) => closestPass(ship, other, ARRIVAL.lookAhead) < other.radius + ARRIVAL.clearance,
  );

/** The wait cannot stretch for ever, so whatever is still in the way is swept aside, for no points. */
function materialise(state: State, ship: Ship, emit: Emit): void {
  const inTheWay = (other: Body): boolean => distance(ship, other) < other.radius + ARRIVAL.clearance;
  for (const target of allTargets(state))
    if (inTheWay(target) && !isMothership(target)) vaporise(state, target, emit);
  state.shots = state.shots.filter((shot) => !inTheWay(shot));
  ship.phase = "flying";
  ship.since = state.tick;
  emit({ type: "ship-ready", seat: ship.seat, ...placeOf(ship) });
}

function awaitFlight(state: State, ship: Ship, emit: Emit): void {
  const waited = state.tick - ship.since;
  if (ship.phase === "wrecked") {
    const inPlay = state.ships.filter(({ phase }) => phase !== "wrecked").length;
    if (waited < ARRIVAL.wreckage || state.lives <= inPlay) return;
    const { score, record } = ship;
    Object.assign(ship, newShip(ship.seat, state.ships.length, state.tick), { score, record });
  } else if (ship.phase === "jumping") {
    if (waited >= JUMP.lasts) materialise(state, ship, emit);
  } else if (waited >= ARRIVAL.fadeIn) {
    const outOfPatience = waited >= ARRIVAL.fadeIn + ARRIVAL.longestStretch;
    if (outOfPatience || !aboutToBeCrossed(state, ship)) materialise(state, ship, emit);
  }
}

export function flyShip(state: State, ship: Ship, input: number, emit: Emit): void {
  if (ship.phase !== "wrecked") turn(state, ship, input);
  if (ship.phase !== "flying") awaitFlight(state, ship, emit);
  else if (state.options.gear) workGear(state, ship, input, emit);
  const flying = ship.phase === "flying";
  ship.thrusting = flying && (input & THRUST) > 0;
  if (flying) {
    drive(state, ship);
    workGun(state, ship, input, emit);
  }
  move(ship, flying ? 1 : 0);
  ship.input = input;
}

export function wreckShip(state: State, ship: Ship, emit: Emit): void {
  ship.phase = "wrecked";
  ship.since = state.tick;
  ship.thrusting = false;
  ship.streak = 0;
  ship.record.lost++;
  state.lives--;
  emit({ type: "life-lost", seat: ship.seat, ...placeOf(ship) });
}
