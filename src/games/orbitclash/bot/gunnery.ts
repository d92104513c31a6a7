// Aiming by trial: fly a shot in the mind, see where it passes, and correct.
import { clamp, length } from "../../../core/geometry.ts";
import { atan2, cos, sin } from "../../../core/trig.ts";
import { launch } from "../rules/cannon.ts";
import { across, down, wraps } from "../rules/motion.ts";
import { bulletLife, loadedKind, muzzleSpeed } from "../rules/specs.ts";
import type { Ship, State } from "../rules/state.ts";
import { Forecast } from "../rules/forecast.ts";

export interface Shot {
  angle: number;
  /** By how many px it misses a target that coasts. */
  miss: number;
  /** How far it flies first, as the shooter sees it, in px. */
  range: number;
}

const STRIDE = 18; // px
const FARTHEST = 430; // px
/** A px of miss is as bad as this many of range. */
const RANGE_PER_MISS = 14;
const LARGEST_CORRECTION = 0.5; // radians

/** The angle that would hit if nothing fell. */
export function leadAngle(state: State, ship: Ship, target: Ship): number {
  const x = across(target.x - ship.x, wraps(state));
  const y = down(target.y - ship.y, wraps(state));
  const time = length(x, y) / muzzleSpeed(state, ship, loadedKind(ship));
  return atan2(y + (target.vy - ship.vy) * time, x + (target.vx - ship.vx) * time);
}

const flaw = (shot: Shot): number => shot.miss * RANGE_PER_MISS + shot.range;

/** Flies a shot, and gives it back with its angle corrected for the miss. */
function rehearse(state: State, ship: Ship, target: Ship, angle: number): Shot {
  const kind = loadedKind(ship);
  const speed = muzzleSpeed(state, ship, kind);
  const forecast = new Forecast(state, STRIDE / speed);
  const bullet = forecast.bullet(launch(state, ship, kind, angle), ship, kind);
  const quarry = forecast.ship(target);
  const end = Math.min(bulletLife(state, kind), FARTHEST / speed);
  const best = { angle, miss: FARTHEST, range: FARTHEST };
  let aside = 0;
  while (forecast.time < end && forecast.time * speed < flaw(best)) {
    forecast.fly(bullet);
    forecast.fly(quarry);
    forecast.advance();
    if (forecast.clearance(bullet) < 0) break;
    const x = across(bullet.x - quarry.x, forecast.wrapping);
    const y = down(bullet.y - quarry.y, forecast.wrapping);
    const vx = bullet.vx - quarry.vx;
    const vy = bullet.vy - quarry.vy;
    const ago = forecast.nearestAgo(x, y, vx, vy);
    const miss = length(x - vx * ago, y - vy * ago);
    if (miss >= best.miss) continue;
    best.miss = miss;
    best.range = (forecast.time - ago) * speed;
    aside = (x - vx * ago) * sin(angle) - (y - vy * ago) * cos(angle);
  }
  const correction = aside / (best.range + STRIDE);
  best.angle += clamp(correction, -LARGEST_CORRECTION, LARGEST_CORRECTION);
  return best;
}

/** The best shot to be had near any of the `guesses`. */
export function findShot(state: State, ship: Ship, target: Ship, guesses: readonly number[]): Shot {
  const best = guesses
    .map((angle) => rehearse(state, ship, target, angle))
    .reduce((a, b) => (flaw(b) < flaw(a) ? b : a));
  if (best.miss < 2) return best;
  const corrected = rehearse(state, ship, target, best.angle);
  return corrected.miss < best.miss ? corrected : best;
}
