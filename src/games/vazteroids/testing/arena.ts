import { runUntil } from "../../../core/testing/events.ts";
import { table } from "../../../core/testing/play.ts";
import { grant } from "../rules/pickups.ts";
import { rules } from "../rules/step.ts";
import { isRock, newTarget } from "../rules/targets.ts";

const NEVER = 1e9;

/**
 * A wave in progress with the ships in flight, and nothing due. It is empty but for one rock that
 * never wakes, which keeps the wave from ending; `lastRocks` leaves that out.
 */
export function arena({ seed = 1, seats = 1, lastRocks = false, ...options } = {}) {
  const { state, run } = table(rules, { seed, seats, options });
  Object.assign(state, { tick: 1, nextWave: 0, nextUfo: NEVER, nextRaid: NEVER, nextPulse: NEVER });
  for (const ship of state.ships) ship.phase = "flying";

  const put = (kind, x, y, more = {}) => {
    const target = Object.assign(newTarget(state, kind, { x, y }, 0), more);
    (isRock(target) ? state.rocks : state.foes).push(target);
    return target;
  };
  if (!lastRocks) put("small", 60, 60, { wakes: NEVER });

  /** A UFO that sits where it is put. */
  const park = (kind, x, y) => put(kind, x, y, { acts: NEVER });
  const enemyShot = (x, y, vx, vy) =>
    state.shots.push({ x, y, vx, vy, dx: 0, dy: 0, radius: 3, kind: "saucer", born: state.tick, life: 90 });
  const give = (kind, seat = 0) => grant(state, state.ships[seat], kind, () => {});
  const rocks = () => state.rocks.filter(({ wakes }) => wakes !== NEVER);
  const until = (type, ...inputs) => runUntil(run, type, ...inputs);
  return { state, run, until, put, park, enemyShot, give, rocks, ship: state.ships[0] };
}

export const kinds = (things) => things.map(({ kind }) => kind);
export const speed = ({ vx, vy }) => Math.hypot(vx, vy);
/** In the designer's pixels a frame, of which there are 30 a second. */
export const frameSpeed = (body) => 2 * speed(body);
