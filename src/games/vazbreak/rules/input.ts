// An input is three buttons and, above them, where the player points.
import { clamp } from "../../../core/geometry.ts";
import { FIELD } from "./tuning.ts";

export const LEFT = 1;
export const RIGHT = 2;
export const SERVE = 4;

const POINTER_SHIFT = 8;
const POINTER_MASK = 0xfff;
const STEPS_PER_PX = 4;

export const pointAt = (x: number): number =>
  Math.round(clamp(x, 1, FIELD.width) * STEPS_PER_PX) << POINTER_SHIFT;

/** The x pointed at, or 0 for none. */
export const pointedX = (input: number): number => ((input >>> POINTER_SHIFT) & POINTER_MASK) / STEPS_PER_PX;
