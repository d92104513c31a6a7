// Swept tests. Each moves a body from (x, y) by (dx, dy) past a target that stands still, and gives
// the first contact. For two moving things, pass one's position and motion relative to the other.
import { type Box, clamp, contains, length, type Point } from "./geometry.ts";

export interface Contact {
  /** The share of the move made before touching: 0 to 1, and 0 if they overlap already. */
  time: number;
  /** The unit normal, pointing from the target to the body. */
  nx: number;
  ny: number;
}

function contact(time: number, x: number, y: number): Contact {
  const size = length(x, y);
  return size === 0 ? { time, nx: 0, ny: -1 } : { time, nx: x / size, ny: y / size };
}

const earlier = (a: Contact | null, b: Contact | null): Contact | null =>
  a && (!b || a.time <= b.time) ? a : b;

/** A point against a circle at the origin. For two circles, add their radii. */
export function sweepCircle(x: number, y: number, dx: number, dy: number, radius: number): Contact | null {
  const gap = x * x + y * y - radius * radius;
  if (gap < 0) return contact(0, x, y);
  const closing = -(x * dx + y * dy);
  if (closing <= 0) return null;
  const discriminant = closing * closing - (dx * dx + dy * dy) * gap;
  if (discriminant < 0) return null;
  const time = gap / (closing + Math.sqrt(discriminant));
  return time <= 1 ? contact(time, x + dx * time, y + dy * time) : null;
}

/** A circle against the flat faces of the segment from a to b, leaving out its ends. */
function sweepFace(
  x: number,
  y: number,
  dx: number,
  dy: number,
  radius: number,
  a: Point,
  b: Point,
): Contact | null {
  const ex = b.x - a.x;
  const ey = b.y - a.y;
  const size = length(ex, ey);
  const offset = ((x - a.x) * ey - (y - a.y) * ex) / size;
  const side = offset < 0 ? -1 : 1;
  const gap = offset * side - radius;
  const closing = (-side * (dx * ey - dy * ex)) / size;
  if (gap >= 0 && (closing <= 0 || gap > closing)) return null;
  const time = gap <= 0 ? 0 : gap / closing;
  const along = (x + dx * time - a.x) * ex + (y + dy * time - a.y) * ey;
  return along >= 0 && along <= size * size
    ? { time, nx: (side * ey) / size, ny: (-side * ex) / size }
    : null;
}

/** A circle (or, with radius 0, a point) against a solid polygon, convex or not. */
export function sweepPolygon(
  x: number,
  y: number,
  dx: number,
  dy: number,
  radius: number,
  polygon: readonly Point[],
): Contact | null {
  if (contains(polygon, x, y)) return contact(0, x, y);
  let first: Contact | null = null;
  let a = polygon.at(-1)!;
  for (const b of polygon) {
    first = earlier(first, sweepFace(x, y, dx, dy, radius, a, b));
    if (radius > 0) first = earlier(first, sweepCircle(x - b.x, y - b.y, dx, dy, radius));
    a = b;
  }
  return first;
}

/** The polygon `body`, placed at (x, y), against the polygon `target`. Neither turns during the move. */
export function sweepPolygons(
  x: number,
  y: number,
  dx: number,
  dy: number,
  body: readonly Point[],
  target: readonly Point[],
): Contact | null {
  let first: Contact | null = null;
  for (const corner of body)
    first = earlier(first, sweepPolygon(x + corner.x, y + corner.y, dx, dy, 0, target));
  for (const corner of target) {
    const hit = sweepPolygon(corner.x - x, corner.y - y, -dx, -dy, 0, body);
    if (hit) first = earlier(first, { time: hit.time, nx: -hit.nx, ny: -hit.ny });
  }
  return first;
}

/**
 * A circle against a solid box. This one is for bouncing, so a circle that touches the box and is
 * already leaving makes no contact.
 */
export function sweepBox(
  x: number,
  y: number,
  dx: number,
  dy: number,
  radius: number,
  box: Box,
): Contact | null {
  const right = box.x + box.width;
  const bottom = box.y + box.height;
  if (Math.max(x, x + dx) < box.x - radius || Math.min(x, x + dx) > right + radius) return null;
  if (Math.max(y, y + dy) < box.y - radius || Math.min(y, y + dy) > bottom + radius) return null;

  const outX = x - clamp(x, box.x, right);
  const outY = y - clamp(y, box.y, bottom);
  if (outX === 0 && outY === 0) return contact(0, -dx, -dy);
  if (outX * outX + outY * outY <= radius * radius)
    return outX * dx + outY * dy < 0 ? contact(0, outX, outY) : null;
  const corners = [
    { x: box.x, y: box.y },
    { x: right, y: box.y },
    { x: right, y: bottom },
    { x: box.x, y: bottom },
  ];
  const hit = sweepPolygon(x, y, dx, dy, radius, corners);
  return hit && hit.nx * dx + hit.ny * dy < 0 ? hit : null;
}
