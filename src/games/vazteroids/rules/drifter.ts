import type { Point } from "../../../core/geometry.ts";
import { launch } from "./space.ts";
import type { Drifter, State } from "./state.ts";

// Shots and pick-ups share one layout, because V8 slows `move` sharply once it has met more than four.
export function newDrifter<Of extends string>(
  state: State,
  { x, y, kind }: Point & { kind: Of },
  heading: number,
  { speed, life, radius }: { speed: number; life: number; radius: number },
): Drifter<Of> {
  const drifter = { x, y, vx: 0, vy: 0, dx: 0, dy: 0, radius, kind, born: state.tick, life };
  launch(drifter, heading, speed);
  return drifter;
}

export const isSpent = ({ life }: { life: number }): boolean => life <= 0;
