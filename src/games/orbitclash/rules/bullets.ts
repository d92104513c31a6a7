import { length } from "../../../core/geometry.ts";
import type { Contact } from "../../../core/sweep.ts";
import { atan2, wrapAngle } from "../../../core/trig.ts";
import { chipRock, nearBelt } from "./belt.ts";
import { atRest, meetHull, timeToMeet } from "./contact.ts";
import { harm } from "./damage.ts";
import type { Emit } from "./events.ts";
import { HULLS } from "./hulls.ts";
import { burstMine } from "./mines.ts";
import { across, down, fall, limitSpeed, move, propel, rebound, turnAtEdge, wraps } from "./motion.ts";
import { bulletCap, isProtected } from "./specs.ts";
import type { Bullet, Mine, Rock, Ship, State } from "./state.ts";
import { BULLET, HOMING, MINE } from "./tuning.ts";

/** A slower touch than this, in px a tick, makes no sound. */
const AUDIBLE_RICOCHET = 0.3;

export function flyBullets(state: State, emit: Emit): void {
  const wrapping = wraps(state);
  let kept = 0;
  for (const bullet of state.bullets) {
    if (state.tick >= bullet.until) continue;
    if (bullet.kind === "homing") home(state, bullet, wrapping);
    if (bullet.kind !== "lance") fall(bullet, state.wells, 1);
    limitSpeed(bullet, bulletCap(state, state.ships[bullet.seat]!, bullet.kind));
    if (!wrapping && turnAtEdge(bullet, BULLET.radius)) ricochet(bullet, emit);
    if (isSpent(state, bullet, wrapping, emit)) continue;
    move(bullet, 1, wrapping, BULLET.radius);
    state.bullets[kept++] = bullet;
  }
  state.bullets.length = kept;
}

function ricochet(bullet: Bullet, emit: Emit): void {
  bullet.bounced = true;
  emit({ type: "ricochet", seat: bullet.seat, x: bullet.x, y: bullet.y });
}

/** Bends towards the nearest rival ahead. */
function home(state: State, bullet: Bullet, wrapping: boolean): void {
  const { side } = state.ships[bullet.seat]!;
  const { vx, vy } = bullet;
  let nearest: number = HOMING.range;
  let turn = 0;
  for (const ship of state.ships) {
    if (!ship.alive || ship.side === side) continue;
    const x = across(ship.x - bullet.x, wrapping);
    const y = down(ship.y - bullet.y, wrapping);
    const distance = length(x, y);
    if (distance > nearest || x * vx + y * vy < 0) continue;
    nearest = distance;
    turn = HOMING.turn * Math.sign(vx * y - vy * x);
  }
  propel(bullet, -vy * turn, vx * turn, 0);
}

/** Deals with the first thing in a bullet's way on this tick. True if that is the end of the bullet. */
function isSpent(state: State, bullet: Bullet, wrapping: boolean, emit: Emit): boolean {
  const owner = state.ships[bullet.seat]!;
  let first = Infinity;
  let obstacle: Rock | Mine | null = null;
  for (const well of state.wells)
    first = Math.min(first, timeToMeet(bullet, well, well.radius + BULLET.radius));
  if (nearBelt(state, bullet, BULLET.radius)) {
    for (const rock of state.rocks) {
      const time = rock.strength > 0 ? timeToMeet(bullet, rock, rock.radius + BULLET.radius) : Infinity;
      if (time < first) [first, obstacle] = [time, rock];
    }
  }
  for (const mine of state.mines) {
    if (state.ships[mine.seat]!.side === owner.side) continue;
    const time = timeToMeet(bullet, atRest(mine), MINE.radius + BULLET.radius);
    if (time < first) [first, obstacle] = [time, mine];
  }
  let struck: { ship: Ship; contact: Contact } | null = null;
  for (const ship of state.ships) {
    const contact = ship.alive ? meetHull(bullet, BULLET.radius, ship, wrapping) : null;
    if (contact && contact.time < first) [first, struck] = [contact.time, { ship, contact }];
  }

  if (first === Infinity) return false;
  if (struck) return strike(state, bullet, struck.ship, struck.contact, emit);
  if (!obstacle) emit({ type: "absorbed", seat: bullet.seat, x: bullet.x, y: bullet.y });
  else if ("strength" in obstacle) chipRock(state, obstacle, 1, bullet, emit);
  else burstMine(state, obstacle, emit);
  return true;
}

function strike(state: State, bullet: Bullet, ship: Ship, { time, nx, ny }: Contact, emit: Emit): boolean {
  const owner = state.ships[bullet.seat]!;
  if (ship.side === owner.side || isProtected(state, ship) || state.over) {
    if (rebound(bullet, ship, nx, ny) > AUDIBLE_RICOCHET) ricochet(bullet, emit);
    return false;
  }
  const shove = (BULLET.mass * HULLS[owner.hull].shell) / HULLS[ship.hull].mass;
  const x = bullet.x + (bullet.vx - ship.vx) * time;
  const y = bullet.y + (bullet.vy - ship.vy) * time;
  ship.vx += (bullet.vx - ship.vx) * shove;
  ship.vy += (bullet.vy - ship.vy) * shove;
  emit({ type: bullet.kind === "pellet" ? "pellet-hit" : "hit", seat: owner.seat, x, y });

  const { kind, bounced } = bullet;
  const bent =
    bounced || kind === "homing" ? 0 : Math.abs(wrapAngle(atan2(bullet.vy, bullet.vx) - bullet.course));
  const from = atan2(down(y - ship.y, wraps(state)), across(x - ship.x, wraps(state)));
  harm(state, ship, { by: kind, bent, bounced, shields: BULLET.damage, from, attacker: owner }, emit);
  return true;
}
