// Who meets whom.
import { turned } from "../../../core/geometry.ts";
import { near, type Shape, strideOf, timeOfContact } from "./contact.ts";
import { isSpent } from "./drifter.ts";
import type { Emit } from "./events.ts";
import { knockShield, rebound } from "./gear.ts";
import { landBullet, retireBullets } from "./gun.ts";
import { outlineOf, SHIP_OUTLINE } from "./outlines.ts";
import { wreckShip } from "./ship.ts";
import { bearing, distance, headingOf, placeOf } from "./space.ts";
import {
  type Blast,
  type Body,
  type Bullet,
  type Foe,
  NOBODY,
  type Ship,
  type Shot,
  type State,
  type Target,
} from "./state.ts";
import { strike } from "./strike.ts";
import { allTargets, isMothership, isRock, isSolid } from "./targets.ts";
import { BLAST } from "./tuning.ts";

const NONE: readonly never[] = [];

const asCircle = (body: Body): Shape => body.radius;
const asShip = (ship: Ship): Shape => (ship.shielded ? ship.radius : turned(SHIP_OUTLINE, ship.angle));
const asFoe = (foe: Foe): Shape => turned(outlineOf(foe), foe.angle);

/** Of the rocks and `foes`, the one that `body` met first. Its shape is worked out only for those near it. */
function firstMet<Of extends Body>(
  state: State,
  body: Of,
  shapeOf: (body: Of) => Shape,
  foes: readonly Foe[] = NONE,
  spared: readonly number[] = NONE,
): Target | undefined {
  const { rocks } = state;
  const { x, y } = body;
  const reach = body.radius + strideOf(body);
  let first: Target | undefined;
  let earliest = Infinity;
  for (let i = 0; i < rocks.length + foes.length; i++) {
    const target = i < rocks.length ? rocks[i]! : foes[i - rocks.length]!;
    if (!near(x, y, target, reach + target.radius + strideOf(target))) continue;
    if (!isSolid(state, target) || spared.includes(target.id)) continue;
    const time = timeOfContact(body, shapeOf(body), target, outlineOf(target));
    if (time >= earliest) continue;
    first = target;
    earliest = time;
  }
  return first;
}

function shoot(state: State, bullet: Bullet, emit: Emit): void {
  const target = firstMet(state, bullet, asCircle, state.foes, bullet.spared);
  if (!target) return;
  const { seat, wrapped } = bullet;
  const blow = { seat, wrapped, heading: headingOf(bullet.vx, bullet.vy), at: bullet };
  bullet.spared.push(...strike(state, target, blow, emit));
  landBullet(state, bullet, emit);
  if (bullet.pierce) shoot(state, bullet, emit);
  else bullet.life = 0;
}

function harm(state: State, ship: Ship, emit: Emit): void {
  if (ship.shielded) knockShield(ship, emit);
  else wreckShip(state, ship, emit);
}

function shotMeets(shot: Shot, ship: Ship): boolean {
  const reach = ship.radius + shot.radius;
  if (ship.phase !== "flying" || !near(shot.x, shot.y, ship, reach + strideOf(shot) + strideOf(ship)))
    return false;
  if (ship.shielded) return distance(shot, ship) < reach;
  return timeOfContact(shot, shot.radius, ship, SHIP_OUTLINE) <= 1;
}

function landShot(state: State, shot: Shot, emit: Emit): void {
  const rock = firstMet(state, shot, asCircle);
  const ship = !rock && state.ships.find((each) => shotMeets(shot, each));
  if (rock) strike(state, rock, { seat: NOBODY, heading: headingOf(shot.vx, shot.vy), at: shot }, emit);
  if (ship) harm(state, ship, emit);
  if (rock || ship) shot.life = 0;
}

function crashShip(state: State, ship: Ship, emit: Emit): void {
  const target = firstMet(state, ship, asShip, state.foes);
  if (!target) return;
  if (ship.shielded && (isRock(target) || isMothership(target))) return rebound(ship, target, emit);
  strike(state, target, { seat: ship.seat, heading: bearing(ship, target), at: ship }, emit);
  harm(state, ship, emit);
}

function crashFoe(state: State, foe: Foe, emit: Emit): void {
  const rock = firstMet(state, foe, asFoe);
  if (!rock) return;
  strike(state, rock, { seat: NOBODY, heading: bearing(foe, rock), power: rock.armour }, emit);
  if (foe.kind !== "comet") strike(state, foe, { seat: NOBODY, heading: 0 }, emit);
}

function growBlast(state: State, blast: Blast, emit: Emit): void {
  const { kind, seat, spared } = blast;
  blast.radius = Math.min(BLAST[kind].reach, blast.radius + BLAST[kind].speed);
  for (const target of allTargets(state)) {
    const reach = blast.radius + target.radius;
    if (!near(blast.x, blast.y, target, reach) || distance(blast, target) >= reach) continue;
    if (!isSolid(state, target) || spared.includes(target.id)) continue;
    spared.push(
      ...strike(state, target, { seat, heading: bearing(blast, target), power: BLAST.power }, emit),
    );
    if (target.armour <= 0) blast.broken++;
  }
  state.shots = state.shots.filter((shot) => distance(blast, shot) >= blast.radius);
  for (const ship of state.ships) {
    // There is no friendly fire: a rock that one player sets off cannot harm the other.
    const exposed = kind === "volatile" && (seat === ship.seat || seat === NOBODY);
    // Ships have no ids, so it remembers them by negative numbers.
    const mark = -1 - ship.seat;
    if (!exposed || distance(blast, ship) > blast.radius || spared.includes(mark)) continue;
    spared.push(mark);
    if (ship.phase === "flying") harm(state, ship, emit);
  }
  if (blast.radius < BLAST[kind].reach) return;
  state.blasts = state.blasts.filter((other) => other !== blast);
  if (kind === "volatile" && seat !== NOBODY && blast.broken > 1)
    emit({ type: "chain", seat, broken: blast.broken, ...placeOf(blast) });
}

export function resolveHits(state: State, emit: Emit): void {
  for (const bullet of state.bullets) shoot(state, bullet, emit);
  for (const blast of state.blasts) growBlast(state, blast, emit);
  for (const shot of state.shots) landShot(state, shot, emit);
  for (const ship of state.ships) if (ship.phase === "flying") crashShip(state, ship, emit);
  for (const foe of state.foes) if (isSolid(state, foe) && !isMothership(foe)) crashFoe(state, foe, emit);
  retireBullets(state, emit);
  if (state.shots.some(isSpent)) state.shots = state.shots.filter((shot) => !isSpent(shot));
}
