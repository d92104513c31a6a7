// Space wraps at the field's edges, so every offset is taken the short way round.
import { clamp, length, nearest, type Point, wrap } from "../../../core/geometry.ts";
import { between, chance, type Random } from "../../../core/random.ts";
import { atan2, cos, sin, wrapAngle } from "../../../core/trig.ts";
import type { Body, Ship, State } from "./state.ts";
import { FIELD, PICKUP } from "./tuning.ts";

export const offsetX = (from: Point, to: Point): number => nearest(to.x - from.x, FIELD.width);
export const offsetY = (from: Point, to: Point): number => nearest(to.y - from.y, FIELD.height);
export const distance = (a: Point, b: Point): number => length(offsetX(a, b), offsetY(a, b));
export const speedOf = (body: Body): number => length(body.vx, body.vy);
export const placeOf = ({ x, y }: Point): Point => ({ x, y });

/** Headings run clockwise from straight up. */
export const headingOf = (x: number, y: number): number => atan2(x, -y);
export const bearing = (from: Point, to: Point): number => headingOf(offsetX(from, to), offsetY(from, to));

export function launch(body: Body, heading: number, speed: number): void {
  body.vx = sin(heading) * speed;
  body.vy = -cos(heading) * speed;
}

/** Turns a body's path towards `goal`, by no more than `most`. */
export function steer(body: Body, goal: Point, most: number): void {
  const heading = headingOf(body.vx, body.vy);
  const turn = wrapAngle(bearing(body, goal) - heading);
  launch(body, heading + clamp(turn, -most, most), speedOf(body));
}

/** Moves a body on by a tick, and says whether it crossed a seam. */
export function move(body: Body, pace = 1): boolean {
  body.x += body.dx = body.vx * pace;
  body.y += body.dy = body.vy * pace;
  if (body.x >= FIELD.left && body.x < FIELD.right && body.y >= FIELD.top && body.y < FIELD.bottom)
    return false;
  body.x = FIELD.left + wrap(body.x - FIELD.left, FIELD.width);
  body.y = FIELD.top + wrap(body.y - FIELD.top, FIELD.height);
  return true;
}

/** How fast time runs for everything hostile. */
export const paceOf = (state: State): number =>
  1 - (1 - PICKUP.slowPace) * clamp((state.slowUntil - state.tick) / PICKUP.slowEase, 0, 1);

/** The least gap between the centres of two bodies, if both hold their course for `ticks`. */
export function closestPass(a: Body, b: Body, ticks: number): number {
  const x = offsetX(a, b);
  const y = offsetY(a, b);
  const vx = b.vx - a.vx;
  const vy = b.vy - a.vy;
  const time = clamp(-(x * vx + y * vy) / (vx * vx + vy * vy || 1), 0, ticks);
  return length(x + vx * time, y + vy * time);
}

export function nearestShip(state: State, to: Point): Ship | undefined {
  let best: Ship | undefined;
  for (const ship of state.ships)
    if (ship.phase === "flying" && (!best || distance(to, ship) < distance(to, best))) best = ship;
  return best;
}

export const anywhere = (random: Random, inset: number): Point => ({
  x: between(random, FIELD.left + inset, FIELD.right - inset),
  y: between(random, FIELD.top + inset, FIELD.bottom - inset),
});

export const onSide = (random: Random, inset: number): Point => ({
  ...anywhere(random, inset),
  x: chance(random, 0.5) ? FIELD.left + inset : FIELD.right - inset,
});

export const onEdge = (random: Random, inset: number): Point =>
  chance(random, 0.5)
    ? onSide(random, inset)
    : { ...anywhere(random, inset), y: chance(random, 0.5) ? FIELD.top + inset : FIELD.bottom - inset };

const MOST_TRIES = 40;

/** A place from `propose` that is `clearance` from all of `others`, or the roomiest that turned up. */
export function clearOf(others: readonly Body[], clearance: number, propose: () => Point): Point {
  const room = (place: Point): number =>
    Math.min(...others.map((other) => distance(place, other) - other.radius));
  let best = propose();
  for (let tries = 0; tries < MOST_TRIES && room(best) < clearance; tries++) {
    const place = propose();
    if (room(place) > room(best)) best = place;
  }
  return best;
}
