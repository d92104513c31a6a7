import { length, type Point } from "../../../core/geometry.ts";
import { between, type Random } from "../../../core/random.ts";
import { atan2, TAU } from "../../../core/trig.ts";
import { placeInOrbit } from "./arenas.ts";
import { meetHull } from "./contact.ts";
import { harm } from "./damage.ts";
import type { Emit } from "./events.ts";
import { rebound } from "./motion.ts";
import { type Body, LONG_AGO, type Rock, type Ship, type State } from "./state.ts";
import { BELT, CENTRE } from "./tuning.ts";

export function makeBelt(random: Random): Rock[] {
  return Array.from({ length: BELT.clumps * BELT.rocksInClump }, (_, i) => {
    const rock = {
      x: 0,
      y: 0,
      vx: 0,
      vy: 0,
      orbit: BELT.radius + (i % 2 ? 1 : -1) * between(random, 0, BELT.scatter),
      phase: (TAU * (i % BELT.clumps)) / BELT.clumps + Math.floor(i / BELT.clumps) * BELT.gap,
      spin: BELT.spin,
      radius: between(random, BELT.smallest, BELT.largest),
      strength: BELT.strength,
      since: LONG_AGO,
    };
    placeInOrbit(rock, 0);
    return rock;
  });
}

export function turnBelt(state: State): void {
  for (const rock of state.rocks) {
    placeInOrbit(rock, state.tick);
    if (rock.strength > 0 || state.tick < rock.since + BELT.regrowth) continue;
    if (state.ships.some((ship) => ship.alive && length(ship.x - rock.x, ship.y - rock.y) < BELT.clearance))
      continue;
    rock.strength = BELT.strength;
    rock.since = state.tick;
  }
}

/** Whether a body could touch any rock on this tick. */
export function nearBelt(state: State, body: Body, radius: number): boolean {
  if (state.rocks.length === 0) return false;
  const travel = Math.abs(body.vx) + Math.abs(body.vy);
  const offset = Math.abs(length(body.x - CENTRE.x, body.y - CENTRE.y) - BELT.radius);
  return offset < BELT.scatter + BELT.largest + radius + travel;
}

export function chipRock(
  state: State,
  rock: Rock,
  hits: number,
  by: Point & { seat: number },
  emit: Emit,
): void {
  rock.strength -= hits;
  if (rock.strength > 0) return emit({ type: "rock-chipped", seat: by.seat, x: by.x, y: by.y });
  rock.since = state.tick;
  emit({ type: "rock-broken", seat: by.seat, x: rock.x, y: rock.y });
}

/** A rock shatters on a ship, so it can never grind one down. */
export function hitRocks(state: State, ship: Ship, emit: Emit): void {
  for (const rock of state.rocks) {
    const contact = rock.strength > 0 && meetHull(rock, rock.radius, ship, false);
    if (!contact) continue;
    rebound(ship, rock, -contact.nx, -contact.ny);
    chipRock(state, rock, rock.strength, ship, emit);
    const from = atan2(rock.y - ship.y, rock.x - ship.x);
    return harm(state, ship, { by: "rock", shields: BELT.damage, from, attacker: null }, emit);
  }
}
