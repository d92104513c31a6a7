// Whether two things met during the last tick, which each has already moved through.
import { type Point, turned } from "../../../core/geometry.ts";
import { sweepCircle, sweepPolygon, sweepPolygons } from "../../../core/sweep.ts";
import { offsetX, offsetY } from "./space.ts";
import type { Body } from "./state.ts";
import { FIELD } from "./tuning.ts";

/** Whether a point is within `reach` of another along both axes: the cheap test that rules out nearly every pair. */
export function near(x: number, y: number, other: Point, reach: number): boolean {
  const across = Math.abs(x - other.x);
  if (across > reach && across < FIELD.width - reach) return false;
  const down = Math.abs(y - other.y);
  return down <= reach || down >= FIELD.height - reach;
}

/** No less than how far a body moved in the last tick. */
export const strideOf = ({ dx, dy }: Body): number => Math.abs(dx) + Math.abs(dy);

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
  if (!sweepCircle(x, y, dx, dy, body.radius + other.radius)) return Infinity;
  const polygon = turned(outline, other.angle);
  const contact =
    typeof shape === "number"
      ? sweepPolygon(x, y, dx, dy, shape, polygon)
      : sweepPolygons(x, y, dx, dy, shape, polygon);
  return contact?.time ?? Infinity;
}
