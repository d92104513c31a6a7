import { cos, sin } from "../../../core/trig.ts";
import { near } from "./contact.ts";
import { isSpent } from "./drifter.ts";
import type { Emit } from "./events.ts";
import { FIRE } from "./input.ts";
import { changeStreak } from "./score.ts";
import { distance, launch, move, offsetX, offsetY, steer } from "./space.ts";
import { type Bullet, type Ship, type State, type Target, type Weapon, WEAPONS } from "./state.ts";
import { isSolid } from "./targets.ts";
import { GUN, PICKUP, SHIP } from "./tuning.ts";

export const armed = (state: State, ship: Ship, weapon: Weapon): boolean => ship.weapons[weapon] > state.tick;

export const bulletSpeed = (ship: Ship): number =>
  GUN.speed + Math.max(0, ship.vx * sin(ship.angle) - ship.vy * cos(ship.angle));

function fire(state: State, ship: Ship, emit: Emit): void {
  const { seat, angle } = ship;
  const weapons = WEAPONS.filter((weapon) => armed(state, ship, weapon));
  const x = ship.x + sin(angle) * SHIP.muzzle;
  const y = ship.y - cos(angle) * SHIP.muzzle;
  for (const side of weapons.includes("spread") ? [0, -1, 1] : [0]) {
    const bullet: Bullet = {
      x,
      y,
      vx: 0,
      vy: 0,
      dx: 0,
      dy: 0,
      radius: GUN.radius,
      seat,
      volley: state.tick,
      life: GUN.life,
      lead: side === 0,
      landed: false,
      wrapped: false,
      pierce: weapons.includes("pierce"),
      homing: weapons.includes("homing"),
      spared: [],
    };
    launch(bullet, angle + side * PICKUP.spreadAngle, bulletSpeed(ship));
    state.bullets.push(bullet);
  }
  if (!state.nextWave) ship.record.fired++;
  emit({ type: "fire", seat, x, y, angle, weapons });
}

export function workGun(state: State, ship: Ship, input: number, emit: Emit): void {
  if (input & ~ship.input & FIRE) ship.triggered = state.tick + GUN.patience;
  if (state.tick < ship.reloads || !(input & FIRE || state.tick <= ship.triggered)) return;
  const rate = armed(state, ship, "rapid") ? 2 : 1;
  let live = 0;
  for (const bullet of state.bullets) if (bullet.lead && bullet.seat === ship.seat) live++;
  if (live >= GUN.bullets * rate) return;
  ship.reloads = state.tick + GUN.reload / rate;
  ship.triggered = 0;
  fire(state, ship, emit);
}

/** The nearest thing ahead of a homing bullet. */
function quarry(state: State, bullet: Bullet): Target | undefined {
  let best: Target | undefined;
  let least = PICKUP.homingReach;
  for (const targets of [state.rocks, state.foes]) {
    for (const target of targets) {
      if (!near(bullet.x, bullet.y, target, least) || target.kind === "plate" || !isSolid(state, target))
        continue;
      const ahead = offsetX(bullet, target) * bullet.vx + offsetY(bullet, target) * bullet.vy > 0;
      const gap = distance(bullet, target);
      if (!ahead || gap >= least || bullet.spared.includes(target.id)) continue;
      best = target;
      least = gap;
    }
  }
  return best;
}

export function moveBullets(state: State): void {
  for (const bullet of state.bullets) {
    const seeks = bullet.homing && bullet.life % PICKUP.homingEvery === 0;
    const goal = seeks && quarry(state, bullet);
    if (goal) steer(bullet, goal, PICKUP.homingTurn);
    if (move(bullet)) bullet.wrapped = true;
    bullet.life--;
  }
}

/** A volley counts as on target once, however many things it hits. */
export function landBullet(state: State, bullet: Bullet, emit: Emit): void {
  if (bullet.landed) return;
  const { seat, volley } = bullet;
  for (const other of state.bullets) if (other.seat === seat && other.volley === volley) other.landed = true;
  const ship = state.ships[seat]!;
  if (!state.nextWave) ship.record.landed++;
  emit({ type: "on-target", seat });
  changeStreak(state, ship, 1, emit);
}

export function retireBullets(state: State, emit: Emit): void {
  if (!state.bullets.some(isSpent)) return;
  for (const bullet of state.bullets) {
    const ship = state.ships[bullet.seat]!;
    // Rapid fire is a gift, and between waves there is nothing to hit.
    const excused = armed(state, ship, "rapid") || state.nextWave;
    if (isSpent(bullet) && bullet.lead && !bullet.landed && !excused) changeStreak(state, ship, -1, emit);
  }
  state.bullets = state.bullets.filter((bullet) => !isSpent(bullet));
}
