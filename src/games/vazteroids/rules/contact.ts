// Whether two things met during the last tick, which each has already moved through.
import { type Point, turned } from "../../../core/geometry.ts";
import { sweepPolygon, sweepPolygons } from "../../../core/sweep.ts";
import { offsetX, offsetY } from "./space.ts";
import type { Body } from "./state.ts";
import { FIELD } from "./tuning.ts";

/** The cheap test that rules out nearly every pair. */
export function near(a: Body, b: Body, margin = 0): boolean {
  const reach = a.radius + b.radius + margin;
  const across = Math.abs(a.x - b.x);
  const reachX = reach + Math.abs(a.dx - b.dx);
  if (across > reachX && across < FIELD.width - reachX) return false;
  const down = Math.abs(a.y - b.y);
  const reachY = reach + Math.abs(a.dy - b.dy);
  return down <= reachY || down >= FIELD.height - reachY;
}

/** A circle's radius, or an outline that is already turned as it flies. */
export type Shape = number | readonly Point[];

/** The share of the tick that passed before `body` met the `outline` of `other`, or Infinity. */
export function timeOfContact(
  body: Body,
  shape: Shape,
  other: Body & { angle: number },
  outline: readonly Point[],
): number {
  const dx = body.dx - other.dx;
  const dy = body.dy - other.dy;
  const x = offsetX(other, body) - dx;
  const y = offsetY(other, body) - dy;
  const polygon = turned(outline, other.angle);
  const contact =
    typeof shape === "number"
      ? sweepPolygon(x, y, dx, dy, shape, polygon)
      : sweepPolygons(x, y, dx, dy, shape, polygon);
  return contact?.time ?? Infinity;
}
