import type { Point } from "../../../core/geometry.ts";
import { between, pick } from "../../../core/random.ts";
import { cos, sin, TAU } from "../../../core/trig.ts";
import { ARENAS } from "./arenas.ts";
import { atRest, meetHull } from "./contact.ts";
import type { Emit } from "./events.ts";
import { wraps } from "./motion.ts";
import { fullShields } from "./specs.ts";
import { type Pickup, type Power, POWERS, type Ship, type State } from "./state.ts";
import { CENTRE, PICKUP, SHIELD_PACK } from "./tuning.ts";

export function pickupPlace(
  state: State,
  { phase, since }: Pick<Pickup, "phase" | "since">,
  tick: number,
): Point {
  const { x, y, loops } = ARENAS[state.arena].lane;
  const angle = phase - (TAU * (tick - since)) / PICKUP.lap;
  return { x: CENTRE.x + x * cos(angle), y: CENTRE.y + y * sin(loops * angle) };
}

function release(state: State, emit: Emit): void {
  const unseen = POWERS.filter((power) => !state.pickups.some((pickup) => pickup.power === power));
  const power = pick(state.random, unseen);
  const start = { phase: between(state.random, 0, TAU), since: state.tick };
  const place = pickupPlace(state, start, state.tick);
  state.pickups.push({ ...place, power, ...start });
  emit({ type: "pickup-appeared", power, ...place });
}

function grant(state: State, ship: Ship, power: Power): void {
  if (power === "shield") {
    ship.shields = Math.min(
      ship.shields + SHIELD_PACK.gives,
      fullShields(state, ship) + SHIELD_PACK.overcharge,
    );
  } else {
    ship.power = power;
    ship.powerUntil = state.tick + PICKUP.lasts;
  }
}

export function driftPickups(state: State, emit: Emit): void {
  for (const ship of state.ships) if (state.tick >= ship.powerUntil) ship.power = null;
  if (state.tick % PICKUP.every === PICKUP.first && state.pickups.length < PICKUP.most) release(state, emit);
  state.pickups = state.pickups.filter((pickup) => {
    const { x, y } = pickupPlace(state, pickup, state.tick);
    pickup.x = x;
    pickup.y = y;
    const body = atRest(pickup);
    const ship = state.ships.find(
      (taker) => taker.alive && meetHull(body, PICKUP.radius, taker, wraps(state)),
    );
    if (!ship) return state.tick < pickup.since + PICKUP.life;
    grant(state, ship, pickup.power);
    emit({ type: "power-up", seat: ship.seat, power: pickup.power, x, y });
    return false;
  });
}
