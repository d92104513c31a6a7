// Behind the title, two ships circle the planet and trade bursts.
import { length } from "../../../core/geometry.ts";
import { chance } from "../../../core/random.ts";
import { atan2, wrapAngle } from "../../../core/trig.ts";
import { thrustOf, topSpeedOf, turnOf } from "./specs.ts";
import { INPUT, type Ship, type State } from "./state.ts";
import { CENTRE } from "./tuning.ts";

const ORBITS = [150, 185]; // px
/** Ticks of thrust. A smaller error in its course is let be. */
const SLACK = 45;
const FIRE_CHANCE = 0.04;

export function demoInput(state: State, ship: Ship): number {
  const x = ship.x - CENTRE.x;
  const y = ship.y - CENTRE.y;
  const distance = length(x, y) || 1;
  const pace = (0.6 * topSpeedOf(state, ship)) / distance;
  const climb = (ORBITS[ship.seat]! - distance) / 80;
  const way = ship.seat ? 1 : -1;
  const ax = pace * (x * climb - y * way) - ship.vx;
  const ay = pace * (y * climb + x * way) - ship.vy;
  const rival = state.ships[1 - ship.seat]!;
  const adrift = length(ax, ay) > (ship.burn ? SLACK / 3 : SLACK) * thrustOf(state, ship);
  const off = wrapAngle((adrift ? atan2(ay, ax) : atan2(rival.y - ship.y, rival.x - ship.x)) - ship.angle);
  const steer = Math.abs(off) < turnOf(state, ship) ? 0 : off < 0 ? INPUT.left : INPUT.right;
  if (Math.abs(off) > 0.5) return steer;
  return steer | (adrift ? INPUT.thrust : rival.alive && chance(state.random, FIRE_CHANCE) ? INPUT.fire : 0);
}
