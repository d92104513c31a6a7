import { length } from "../../../core/geometry.ts";
import { wrapAngle } from "../../../core/trig.ts";
import { bulletSpeed } from "../rules/gun.ts";
import { closestPass, distance, headingOf, offsetX, offsetY } from "../rules/space.ts";
import type { Body, Ship, State, Target } from "../rules/state.ts";
import { isUfo } from "../rules/targets.ts";
import { BLAST, GUN, SHIP, TURN } from "../rules/tuning.ts";

/** The share of its radius within which a target is solid however it has turned. */
export const BULLSEYE = 0.8;

/** How many ticks longer it will spend on a target that is on course for it, or that hunts. */
const URGENCY = { threat: 70, hunter: 35 };

interface Solution {
  /** From the ship's heading to the one that would hit. */
  turn: number;
  /** How far the bullet would fly. */
  range: number;
}

/** Where to shoot so that the bullet and the target meet. */
export function solve(ship: Ship, target: Body, lead: number): Solution {
  const speed = bulletSpeed(ship);
  let x = offsetX(ship, target);
  let y = offsetY(ship, target);
  let allowed = 0;
  for (let pass = 0; pass < 3; pass++) {
    const flight = (lead * (length(x, y) - SHIP.muzzle)) / speed;
    x += target.dx * (flight - allowed);
    y += target.dy * (flight - allowed);
    allowed = flight;
  }
  return { turn: wrapAngle(headingOf(x, y) - ship.angle), range: length(x, y) };
}

export const inRange = ({ range }: Solution): boolean => range < GUN.speed * GUN.life;

export const tooCloseToShoot = (ship: Ship, target: Target): boolean =>
  target.kind === "volatile" && distance(ship, target) < BLAST.volatile.reach + 2 * ship.radius;

/** Whether bullets already on their way will finish it. */
export const doomed = (state: State, target: Target): boolean =>
  state.bullets.filter((bullet) => closestPass(bullet, target, bullet.life) < BULLSEYE * target.radius)
    .length >= target.armour;

/** The target that is soonest dealt with, once danger and worth are allowed for. */
export function chooseTarget(
  state: State,
  ship: Ship,
  seen: Target[],
  lead: number,
  foresight: number,
): Target | undefined {
  let best: Target | undefined;
  let least = Infinity;
  for (const target of seen) {
    if (target.kind === "plate" || target.kind === "comet" || tooCloseToShoot(ship, target)) continue;
    const { turn, range } = solve(ship, target, lead);
    const threatens = closestPass(ship, target, foresight) < target.radius + 2 * ship.radius;
    const urgency =
      (threatens ? URGENCY.threat : 0) + (isUfo(target) || target.kind === "seeker" ? URGENCY.hunter : 0);
    const ticks = Math.abs(turn) / TURN.smoothTop + range / GUN.speed - urgency;
    if (ticks >= least || doomed(state, target)) continue;
    best = target;
    least = ticks;
  }
  return best;
}
