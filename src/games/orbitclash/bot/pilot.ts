import type { Bot, Skill } from "../../../core/game.ts";
import { length } from "../../../core/geometry.ts";
import { between, seeded } from "../../../core/random.ts";
import { wrapAngle } from "../../../core/trig.ts";
import { across, down, wraps } from "../rules/motion.ts";
import { bulletsLeft, magazineOf, isProtected, turnOf } from "../rules/specs.ts";
import { INPUT, type Ship, type State } from "../rules/state.ts";
import { findShot, leadAngle, type Shot } from "./gunnery.ts";
import { ALIGNED, COAST, planBurn } from "./piloting.ts";
import { TALENTS } from "./skills.ts";

/** It fires at a shot that it expects to pass this near. */
const NEAR_ENOUGH = 15; // px
/** It takes long shots with a full magazine, and saves the last bullets for short ones. */
const RANGE = { empty: 95, full: 300 } as const; // px
/** How far off the direct line it tries a trick shot. */
const TRICK_ARC = 1.2; // radians
/** When choosing whom to fight: px that it would fly to find a rival with a shield fewer, or a point more. */
const LURE = { shield: 12, point: 10, dead: 2000 } as const;

function chooseTarget(state: State, ship: Ship): Ship {
  const bother = (rival: Ship): number =>
    length(across(rival.x - ship.x, wraps(state)), down(rival.y - ship.y, wraps(state))) +
    LURE.shield * rival.shields -
    LURE.point * rival.points +
    (rival.alive ? 0 : LURE.dead);
  return state.ships
    .filter((rival) => rival.side !== ship.side)
    .reduce((a, b) => (bother(b) < bother(a) ? b : a));
}

export function bot(skill: Skill, seed: number): Bot<State> {
  if (skill === "idle") return () => 0;
  const talent = TALENTS[skill];
  const random = seeded(seed);
  let shot: Shot = { angle: 0, miss: Infinity, range: Infinity };
  let aim = 0;
  let inRange = false;
  let burn = COAST;
  let ticks = 0;

  function takeAim(state: State, ship: Ship): void {
    const target = chooseTarget(state, ship);
    const lead = leadAngle(state, ship, target);
    const guesses = shot.miss < NEAR_ENOUGH ? [shot.angle, lead] : [lead];
    if (talent.trickShots && shot.miss >= NEAR_ENOUGH)
      guesses.push(lead + between(random, -TRICK_ARC, TRICK_ARC));
    shot = target.alive
      ? findShot(state, ship, target, guesses)
      : { angle: lead, miss: Infinity, range: Infinity };
    const loaded = bulletsLeft(state, ship) / magazineOf(state, ship);
    const farthest = RANGE.empty + (RANGE.full - RANGE.empty) * loaded * loaded;
    const clear = shot.miss < NEAR_ENOUGH;
    inRange = clear && loaded > 0 && shot.range < farthest && !isProtected(state, target);
    aim = (clear ? shot.angle : lead) + between(random, -talent.wobble, talent.wobble);
  }

  return (state, seat) => {
    const ship = state.ships[seat]!;
    if (!ship.alive || state.over) {
      burn = COAST;
      ticks = 0;
      return 0;
    }
    if (state.tick >= burn.until) burn = COAST;
    if (ticks % talent.aimEvery === 0) takeAim(state, ship);
    if (ticks++ % talent.planEvery === 0)
      burn = planBurn(
        state,
        ship,
        { target: chooseTarget(state, ship), aim, inRange, current: burn },
        talent,
        random,
      );

    const turn = turnOf(state, ship);
    const off = wrapAngle((burn.heading ?? aim) - ship.angle);
    const steer = Math.abs(off) < turn / 2 ? 0 : Math.sign(off);
    let input = steer === 0 ? 0 : steer < 0 ? INPUT.left : INPUT.right;
    if (burn.throttle !== 0 && Math.abs(off) < ALIGNED)
      input |= burn.throttle > 0 ? INPUT.thrust : INPUT.reverse;
    const astray = Math.abs(wrapAngle(aim - ship.angle - steer * turn));
    const onTarget = inRange && astray < Math.max(turn / 2, NEAR_ENOUGH / 2 / shot.range);
    if (onTarget && state.tick >= ship.firedAt + talent.trigger) input |= INPUT.fire;
    return input;
  };
}
