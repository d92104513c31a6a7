import { atan2, cos, sin } from "../../../core/trig.ts";
import type { Emit } from "./events.ts";
import { HULLS } from "./hulls.ts";
import { limitSpeed } from "./motion.ts";
import { bulletCap, bulletLife, bulletsLeft, loadedKind, muzzleSpeed } from "./specs.ts";
import type { Body, Bullet, Ship, State } from "./state.ts";
import { BULLET, SPREAD } from "./tuning.ts";

/** A bullet as it would leave the nose of a ship that pointed along `angle`. */
export function launch(state: State, ship: Ship, kind: Bullet["kind"], angle: number): Body {
  const c = cos(angle);
  const s = sin(angle);
  const clear = HULLS[ship.hull].nose + 2 * BULLET.radius;
  const speed = muzzleSpeed(state, ship, kind);
  const body = {
    x: ship.x + c * clear,
    y: ship.y + s * clear,
    vx: ship.vx + c * speed,
    vy: ship.vy + s * speed,
  };
  limitSpeed(body, bulletCap(state, ship, kind));
  return body;
}

function shoot(state: State, ship: Ship, kind: Bullet["kind"], angle: number): Body {
  const { x, y, vx, vy } = launch(state, ship, kind, angle);
  const id = state.bulletsFired++;
  const until = state.tick + bulletLife(state, kind);
  const bullet = { x, y, vx, vy, id, seat: ship.seat, kind, until, course: atan2(vy, vx), bounced: false };
  state.bullets.push(bullet);
  return bullet;
}

export function pullTrigger(state: State, ship: Ship, emit: Emit): void {
  const { seat, hull, angle } = ship;
  if (state.tick < ship.firedAt + HULLS[hull].reload) return;
  if (bulletsLeft(state, ship) <= 0) {
    if (state.tick < ship.clickedAt + BULLET.dryClickGap) return;
    ship.clickedAt = state.tick;
    return emit({ type: "dry-fire", seat, x: ship.x, y: ship.y });
  }
  ship.firedAt = state.tick;
  const kind = loadedKind(ship);
  const spread = ship.power === "spread";
  const { x, y } = shoot(state, ship, kind, angle);
  if (spread) for (const side of [-1, 1]) shoot(state, ship, "pellet", angle + side * SPREAD.angle);
  emit({ type: "fire", seat, x, y, angle, hull, kind: spread ? "pellet" : kind });
}
