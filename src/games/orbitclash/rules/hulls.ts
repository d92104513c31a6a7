import { length, outline, type Point } from "../../../core/geometry.ts";
import { seconds } from "../../../core/time.ts";

/** Mass, handling, shields and muzzle speed are multiples of the match's settings, which describe the Dart. */
interface Specification {
  name: string;
  hint: string;
  mass: number;
  thrust: number;
  turn: number;
  shields: number;
  muzzle: number;
  reload: number;
  damage: number;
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
      muzzle: 1,
      reload: seconds(0.15),
      damage: 1,
    },
    outline(11, 0, 2, 4, -5, 8.5, -9, 8.5, -5.5, 3, -7, 0),
  ),
  wasp: hull(
    {
      name: "Wasp",
      hint: "Small, nimble and quick to fire, but frail.",
      mass: 0.6,
      thrust: 1.3,
      turn: 1.25,
      shields: 0.8,
      muzzle: 0.95,
      reload: seconds(0.13),
      damage: 1,
    },
    outline(9, 0, 3, 2.6, -0.5, 3.2, 6, 8.5, -3, 7.5, -6, 2.5, -8, 0),
  ),
  anvil: hull(
    {
      name: "Anvil",
      hint: "Heavy, slow and tough. Made for ramming.",
      mass: 2,
      thrust: 0.85,
      turn: 0.8,
      shields: 1.4,
      muzzle: 0.95,
      reload: seconds(0.2),
      damage: 1,
    },
    outline(12, 0, 10.5, 4, 8, 9.5, 3, 10, 1.5, 6, -3.5, 6, -5.5, 9.5, -10, 9, -10, 3, -8.5, 0),
  ),
  heron: hull(
    {
      name: "Heron",
      hint: "Slow to reload, but its fast shots take two shields.",
      mass: 0.85,
      thrust: 0.95,
      turn: 0.9,
      shields: 0.8,
      muzzle: 1.25,
      reload: seconds(0.5),
      damage: 2,
    },
    outline(15, 0, 4, 2.2, -1, 3.8, -5, 3, -10, 7.5, -13, 7, -9.5, 2.2, -10.5, 0),
  ),
} as const;

export type HullName = keyof typeof HULLS;
