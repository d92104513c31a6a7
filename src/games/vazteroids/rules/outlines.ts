// What is drawn is what collides: the rules and the view share these.
import { length, outline, type Point } from "../../../core/geometry.ts";
import { cos, degrees, sin, TAU } from "../../../core/trig.ts";
import type { Kind } from "./state.ts";
import { TARGETS } from "./tuning.ts";

export const SHIP_OUTLINE = outline(0, -17, 11, 12, 0, 6, -11, 12);

const polar = (angle: number, radius: number): Point => ({ x: sin(angle) * radius, y: -cos(angle) * radius });

/** Corners evenly spaced round a centre, at these distances from it. */
const star = (...radii: number[]): Point[] =>
  radii.map((radius, i) => polar((TAU * i) / radii.length, radius));

const STONES = [
  outline(-3, -10, 4, -9, 6, -5, 10, -2, 9, 5, 3, 10, -2, 8, -7, 8, -10, 1, -8, -6),
  outline(0, -10, 7, -7, 10, 0, 6, 3, 7, 7, 0, 10, -7, 7, -10, 2, -9, -5, -4, -6),
  outline(-5, -9, 1, -8, 6, -9, 10, -3, 9, 4, 5, 9, -3, 10, -9, 5, -7, 0, -10, -3),
  outline(1, -10, 8, -6, 8, -1, 10, 3, 4, 9, -1, 10, -6, 6, -10, 3, -9, -4, -5, -9),
  outline(-2, -10, 5, -9, 10, -4, 9, 3, 6, 8, 1, 7, -4, 10, -9, 4, -10, -2, -6, -5),
];

const DISC = outline(-10, 1, -5, -2, -3, -5, 0, -6, 3, -5, 5, -2, 10, 1, 5, 4, -5, 4);

const arc = (radius: number, ...angles: number[]): Point[] =>
  angles.map((angle) => polar(degrees(angle), radius));

const SHAPES: Record<Kind, Point[][]> = {
  large: STONES,
  medium: STONES,
  small: STONES,
  iron: [star(1, 1, 1, 1, 1, 1)],
  volatile: [star(10, 7, 9, 6, 10, 7, 9, 6, 10, 7, 9, 6, 10, 7)],
  saucer: [DISC],
  scout: [DISC],
  seeker: [outline(0, -10, 4, -2, 9, -5, 7, 6, 0, 3, -7, 6, -9, -5, -4, -2)],
  comet: [star(1, 1, 1, 1, 1, 1, 1, 1)],
  mothership: [star(10, 8, 8, 10, 8, 8, 10, 8, 8, 10, 8, 8, 10, 8, 8, 10, 8, 8)],
  // A plate's origin is the mothership's centre.
  plate: [[...arc(68, -22, -8, 8, 22), ...arc(57, 25, 8, -8, -25)]],
};

function fitted(shape: Point[], radius: number): Point[] {
  const scale = radius / Math.max(...shape.map(({ x, y }) => length(x, y)));
  return shape.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
}

/** By kind, each reaching exactly as far as the kind's radius. */
export const OUTLINES = Object.fromEntries(
  Object.entries(SHAPES).map(([kind, shapes]) => [
    kind,
    shapes.map((shape) => fitted(shape, TARGETS[kind as Kind].radius)),
  ]),
) as Record<Kind, Point[][]>;

export const outlineOf = ({ kind, shape }: { kind: Kind; shape: number }): Point[] =>
  OUTLINES[kind][shape] ?? OUTLINES[kind][0]!;
