// Swept tests against a ship's drawn hull, over the tick to come.
import { type Point, turned } from "../../../core/geometry.ts";
import { type Contact, sweepCircle, sweepPolygon } from "../../../core/sweep.ts";
import { HULLS } from "./hulls.ts";
import { across, down } from "./motion.ts";
import type { Body, Ship } from "./state.ts";

const LARGEST_HULL = Math.max(...Object.values(HULLS).map((hull) => hull.radius));

export const outlineOf = (ship: Ship): Point[] => turned(HULLS[ship.hull].outline, ship.angle);

/** A round body against a hull. The normal points at the body. */
export function meetHull(body: Body, radius: number, ship: Ship, wrapping: boolean): Contact | null {
  const x = across(body.x - ship.x, wrapping);
  const y = down(body.y - ship.y, wrapping);
  const dx = body.vx - ship.vx;
  const dy = body.vy - ship.vy;
  const bound = radius + LARGEST_HULL;
  if (Math.abs(x) > bound + Math.abs(dx) || Math.abs(y) > bound + Math.abs(dy)) return null;
  if (!sweepCircle(x, y, dx, dy, radius + HULLS[ship.hull].radius)) return null;
  return sweepPolygon(x, y, dx, dy, radius, outlineOf(ship));
}

/** The share of the tick after which `body` comes within `distance` of `target`'s centre, or Infinity. */
export function timeToMeet(body: Body, target: Body, distance: number): number {
  const x = body.x - target.x;
  const y = body.y - target.y;
  const dx = body.vx - target.vx;
  const dy = body.vy - target.vy;
  if (Math.abs(x) > distance + Math.abs(dx) || Math.abs(y) > distance + Math.abs(dy)) return Infinity;
  return sweepCircle(x, y, dx, dy, distance)?.time ?? Infinity;
}

/** For something that stays where it is. */
export const atRest = ({ x, y }: Point): Body => ({ x, y, vx: 0, vy: 0 });
