import { table } from "../../../core/testing/play.ts";
import { INPUT, LONG_AGO } from "../rules/state.ts";
import { rules } from "../rules/step.ts";

export const { left: LEFT, right: RIGHT, thrust: THRUST, reverse: REVERSE, fire: FIRE } = INPUT;
/** The designer's frames are two ticks long. */
export const FRAME = 2;

export const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
export const fromPlanet = ({ x, y }) => Math.hypot(x - 320, y - 220);

/** A match to arrange by hand. Its ships are past their protection, at rest in the corners and pointing right. */
export function duel(options = {}, seats = 2) {
  const { state, run } = table(rules, { seats, options });
  for (const [seat, ship] of state.ships.entries())
    Object.assign(ship, { since: LONG_AGO, angle: 0, x: seat % 2 ? 590 : 50, y: seat < 2 ? 40 : 400 });
  const [yellow, red] = state.ships;

  function bullet(seat, x, y, vx, vy, more = {}) {
    const id = state.bulletsFired++;
    const course = Math.atan2(vy, vx);
    state.bullets.push({
      x,
      y,
      vx,
      vy,
      id,
      seat,
      kind: "plain",
      until: 1e6,
      course,
      bounced: false,
      ...more,
    });
    return state.bullets.at(-1);
  }

  /** One of `seat`'s bullets hits `victim` on the next tick. */
  const shoot = (seat, victim, more = {}) => bullet(seat, victim.x, victim.y, 0.01, 0, more);

  function kill(seat, victim, more = {}) {
    Object.assign(victim, { alive: true, shields: 1, since: LONG_AGO });
    shoot(seat, victim, more);
    return run(1);
  }

  function crash(ship) {
    Object.assign(ship, { alive: true, x: state.wells[0].x, y: state.wells[0].y });
    return run(1);
  }

  return { state, run, yellow, red, bullet, shoot, kill, crash, standing: () => rules.standing(state) };
}

export const put = (body, x, y, vx = 0, vy = 0, angle = 0) => Object.assign(body, { x, y, vx, vy, angle });
