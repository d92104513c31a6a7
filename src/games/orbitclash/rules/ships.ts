import { cos, sin, TAU, wrapAngle } from "../../../core/trig.ts";
import { meetHull } from "./contact.ts";
import { crash } from "./damage.ts";
import type { Emit } from "./events.ts";
import { fall, limitSpeed, move, propel, turnAtEdge, wraps } from "./motion.ts";
import { shipCap, thrustOf, topSpeedOf, turnOf } from "./specs.ts";
import { INPUT, type Ship, type State } from "./state.ts";
import { SHIP } from "./tuning.ts";

const axis = (input: number, negative: number, positive: number): number =>
  (input & positive ? 1 : 0) - (input & negative ? 1 : 0);

/** Settles the velocity with which a ship sets out on this tick. */
export function steerShip(state: State, ship: Ship, input: number, emit: Emit): void {
  ship.angle = wrapAngle(ship.angle + axis(input, INPUT.left, INPUT.right) * turnOf(state, ship));
  ship.burn = axis(input, INPUT.reverse, INPUT.thrust);
  if (ship.burn !== 0) {
    const push = thrustOf(state, ship) * (ship.burn > 0 ? 1 : -SHIP.reverseShare);
    propel(ship, push * cos(ship.angle), push * sin(ship.angle), topSpeedOf(state, ship));
  }
  fall(ship, state.wells, 1);
  limitSpeed(ship, shipCap(state, ship));
  if (!wraps(state) && turnAtEdge(ship, SHIP.margin))
    emit({ type: "bounce", seat: ship.seat, x: ship.x, y: ship.y });
}

export function moveShip(state: State, ship: Ship, emit: Emit): void {
  const near = state.wells.filter((well) => meetHull(well, well.radius + SHIP.skim, ship, false));
  if (near.some((well) => meetHull(well, well.radius, ship, false))) return crash(state, ship, emit);
  if (ship.skimming && near.length === 0) emit({ type: "skim", seat: ship.seat, x: ship.x, y: ship.y });
  ship.skimming = near.length > 0;
  countOrbit(state, ship, emit);
  move(ship, 1, wraps(state), SHIP.margin);
}

function countOrbit(state: State, ship: Ship, emit: Emit): void {
  for (const well of state.wells) {
    const x = ship.x - well.x;
    const y = ship.y - well.y;
    const squared = x * x + y * y;
    if (ship.burn !== 0 || squared > well.reach * well.reach) continue;
    ship.coasted += (x * ship.vy - y * ship.vx) / squared;
    if (Math.abs(ship.coasted) < TAU) return;
    emit({ type: "orbit", seat: ship.seat, x: ship.x, y: ship.y });
    break;
  }
  ship.coasted = 0;
}
