import { cos, sin } from "./trig.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** `value` brought into 0 (included) to `span`. */
export const wrap = (value: number, span: number): number => value - span * Math.floor(value / span);

/** The shortest form of an offset, on an axis that wraps every `span`. */
export const nearest = (offset: number, span: number): number => offset - span * Math.round(offset / span);

/** An outline turned about its origin. Positive angles are clockwise on the screen. */
export function turned(outline: readonly Point[], angle: number): Point[] {
  const c = cos(angle);
  const s = sin(angle);
  return outline.map(({ x, y }) => ({ x: x * c - y * s, y: x * s + y * c }));
}

/** An outline from a flat list of x, y pairs. */
export const outline = (...pairs: number[]): Point[] =>
  Array.from({ length: pairs.length / 2 }, (_, i) => ({ x: pairs[2 * i]!, y: pairs[2 * i + 1]! }));

export function contains(polygon: readonly Point[], x: number, y: number): boolean {
  let inside = false;
  let a = polygon.at(-1)!;
  for (const b of polygon) {
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
    a = b;
  }
  return inside;
}
