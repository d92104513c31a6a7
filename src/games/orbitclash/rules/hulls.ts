import { length, outline, type Point } from "../../../core/geometry.ts";
import { seconds } from "../../../core/time.ts";

/** Mass, handling, shields, magazine and muzzle speed are multiples of the match's settings, which describe the Dart. */
interface Specification {
  name: string;
  hint: string;
  mass: number;
  thrust: number;
  turn: number;
  shields: number;
  magazine: number;
  muzzle: number;
  reload: number;
  /** The weight of its bullets, which is how hard they shove. */
  shell: number;
}

export interface Hull extends Specification {
  /** What is drawn and what collides. The nose points along x. */
  outline: readonly Point[];
  nose: number;
  tail: number;
  /** Of the bounding circle. */
  radius: number;
}

/** `side` runs from the nose round to the tail, and is mirrored. */
function hull(specification: Specification, side: Point[]): Hull {
  const mirrored = side.slice(1, -1).map(({ x, y }) => ({ x, y: -y }));
  return {
    ...specification,
    outline: [...side, ...mirrored.toReversed()],
    nose: side[0]!.x,
    tail: side.at(-1)!.x,
    radius: Math.max(...side.map(({ x, y }) => length(x, y))),
  };
}

export const HULLS = {
  dart: hull(
    {
      name: "Dart",
      hint: "The all-rounder.",
      mass: 1,
      thrust: 1,
      turn: 1,
      shields: 1,
      magazine: 1,
      muzzle: 1,
      reload: seconds(0.15),
      shell: 1,
    },
    outline(11, 0, 0, 4, -6, 8.5, -9, 8.5, -6.5, 3, -8, 0),
  ),
  wasp: hull(
    {
      name: "Wasp",
      hint: "Small, nimble and quick to fire, but frail.",
      mass: 0.6,
      thrust: 1.15,
      turn: 1.1,
      shields: 0.8,
      magazine: 1,
      muzzle: 0.98,
      reload: seconds(0.13),
      shell: 0.7,
    },
    outline(10.5, 0, 3.5, 2.6, -1, 3, 3.5, 8, -4, 7, -6, 2.5, -8, 0),
  ),
  anvil: hull(
    {
      name: "Anvil",
      hint: "Slow and tough, with heavy shells that shove.",
      mass: 2,
      thrust: 0.9,
      turn: 0.85,
      shields: 1.2,
      magazine: 1.1,
      muzzle: 1.1,
      reload: seconds(0.17),
      shell: 2,
    },
    outline(13, 0, 10.5, 3.5, 3.5, 6, 2.5, 10, -7, 10, -10, 7, -7, 4.5, -10, 3, -10, 0),
  ),
  heron: hull(
    {
      name: "Heron",
      hint: "A sniper, with the fastest shots and thin shields.",
      mass: 0.85,
      thrust: 0.94,
      turn: 1.05,
      shields: 0.8,
      magazine: 1.1,
      muzzle: 1.19,
      reload: seconds(0.13),
      shell: 1,
    },
    outline(15, 0, 4, 2.2, -1, 3.8, -5, 3, -10, 7.5, -13, 7, -9.5, 2.2, -10.5, 0),
  ),
} as const;

export type HullName = keyof typeof HULLS;
