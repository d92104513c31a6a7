import type { Bot, Skill } from "../../../core/game.ts";
import { between, chance, seeded } from "../../../core/random.ts";
import { degrees, wrapAngle } from "../../../core/trig.ts";
import { armed } from "../rules/gun.ts";
import { FIRE, HYPERSPACE, RAISE_SHIELD, THRUST, turnInput, turnOf } from "../rules/input.ts";
import { turningAfter, turnRate } from "../rules/ship.ts";
import { bearing, closestPass, distance, speedOf } from "../rules/space.ts";
import type { Body, Ship, State, Target } from "../rules/state.ts";
import { allTargets, isMothership, isSolid } from "../rules/targets.ts";
import { PICKUP, SHIELD } from "../rules/tuning.ts";
import { BULLSEYE, chooseTarget, doomed, inRange, solve, tooCloseToShoot } from "./aim.ts";
import { bestEscape, COAST, type Manoeuvre, roomAfter } from "./dodge.ts";
import { HANDS } from "./skills.ts";

const CRUISE = 1.6; // pixels a tick
/** A hit this many ticks away can no longer be flown out of. */
const LAST_MOMENT = 7;
const HEEDS_WARNINGS = 0.7;
/** In pixels: what it keeps an eye on, what it can bear, and what it wants before going for a pick-up. */
const ROOM = { watched: 150, safe: 4, roomy: 15 };
/** How much wider it shoots with a weapon that forgives a poor aim. */
const FORGIVEN = 25;
const NUDGE: Manoeuvre = { way: 0, turn: 0, burn: 8 };

function turnBy(state: State, ship: Ship, angle: number): number {
  const finest = state.options.smooth ? turnRate(true, ship.turning) : turnRate(false, 0);
  return Math.abs(angle) > 0.55 * finest ? turnInput(angle) : 0;
}

export function bot(skill: Skill, seed: number): Bot<State> {
  if (skill === "idle") return () => 0;
  const hands = HANDS[skill];
  const random = seeded(seed);
  let rethinks = 0;
  let targetId = 0;
  let aimError = 0;
  let alert = true;
  let fetching = false;
  let manoeuvre = COAST;
  let flown = 0;
  let sinceShot = 0;

  function think(state: State, ship: Ship, seen: Target[], dangers: Body[]): void {
    rethinks = hands.reaction;
    aimError = between(random, -hands.aimError, hands.aimError);
    // A comet announces itself, and the mothership is hard to overlook.
    const warned = seen.some((target) => target.kind === "comet" || isMothership(target));
    alert = chance(random, hands.alertness) || (warned && chance(random, HEEDS_WARNINGS));
    const target = chooseTarget(state, ship, seen, hands.lead, alert ? 2 * hands.foresight : 0);
    targetId = target?.id ?? 0;

    const horizon = warned ? 2 * hands.foresight : hands.foresight;
    const close = dangers.filter(
      (danger) => closestPass(ship, danger, 2 * horizon) < danger.radius + ROOM.watched,
    );
    // What it is lined up on and can finish in one shot is no reason to run.
    const handled = target?.armour === 1 && Math.abs(solve(ship, target, hands.lead).turn) < degrees(50);
    const pressing = close.filter((danger) => !(handled && danger === target));
    const safe = roomAfter(state, ship, COAST, pressing, horizon) > ROOM.safe;
    fetching = safe && roomAfter(state, ship, NUDGE, close, horizon) > ROOM.roomy;
    if (!alert || flown < manoeuvre.turn + manoeuvre.burn) return;
    manoeuvre = safe ? COAST : bestEscape(state, ship, close, horizon);
    flown = 0;
  }

  function fly(state: State, ship: Ship, target: Target | undefined): number {
    if (flown++ < manoeuvre.turn + manoeuvre.burn)
      return flown <= manoeuvre.turn ? turnInput(manoeuvre.way) : THRUST;
    const solution = target && solve(ship, target, hands.lead);
    const prize = state.pickups.find((pickup) => distance(ship, pickup) < hands.greed);
    const goal = prize ?? (solution && !inRange(solution) ? target : undefined);
    if (goal && fetching && speedOf(ship) < CRUISE && distance(ship, goal) > PICKUP.magnetReach) {
      const turn = wrapAngle(bearing(ship, goal) - ship.angle);
      return turnBy(state, ship, turn) | (Math.abs(turn) < degrees(15) ? THRUST : 0);
    }
    return solution ? turnBy(state, ship, solution.turn + aimError) : 0;
  }

  function shoot(state: State, ship: Ship, seen: Target[], way: number): number {
    if (++sinceShot < hands.trigger || state.tick + 1 < ship.reloads) return 0;
    const slack = hands.slack + (armed(state, ship, "homing") || armed(state, ship, "rapid") ? FORGIVEN : 0);
    // The ship turns before it fires.
    const swing = way * turnRate(state.options.smooth, turningAfter(ship, way));
    let fire = 0;
    for (const target of seen) {
      const solution = solve(ship, target, hands.lead);
      const wide = Math.abs(solution.turn - swing + aimError) * solution.range - BULLSEYE * target.radius;
      if (wide > slack + target.radius / 2 || !inRange(solution) || target.kind === "plate") continue;
      if (alert && tooCloseToShoot(ship, target)) return 0;
      if (wide < slack && isSolid(state, target) && !doomed(state, target)) fire = FIRE;
    }
    if (fire) sinceShot = 0;
    return fire;
  }

  function guard(state: State, ship: Ship, dangers: Body[]): number {
    const struck = (danger: Body): boolean =>
      closestPass(ship, danger, LAST_MOMENT) < danger.radius + ship.radius;
    const blasted = state.blasts.some(
      (blast) => blast.kind === "volatile" && distance(ship, blast) < blast.radius + SHIELD.radius,
    );
    if (!state.options.gear || !alert || !(blasted || dangers.some(struck))) return 0;
    return ship.charge > SHIELD.leastToRaise ? RAISE_SHIELD : RAISE_SHIELD | HYPERSPACE;
  }

  return (state, seat) => {
    const ship = state.ships[seat]!;
    if (ship.phase === "wrecked") return 0;
    const seen = allTargets(state).filter(
      ({ kind, wakes }) => state.tick >= wakes + hands.reaction || kind === "comet",
    );
    const dangers = [...seen, ...state.shots.filter((shot) => state.tick >= shot.born + hands.reaction)];
    if (rethinks-- <= 0) think(state, ship, seen, dangers);
    const target = seen.find(({ id }) => id === targetId);
    const steering = fly(state, ship, target);
    return steering | shoot(state, ship, seen, turnOf(steering)) | guard(state, ship, dangers);
  };
}
