// An input's low 12 bits are a facing, which counts only with AIM set.
import { TAU, wrapAngle } from "../../../core/trig.ts";

const STEPS = 4096;
const AIM = STEPS;
export const SERVE_BUTTON = 2 * STEPS;

/** The input that turns the paddle to `angle`, clockwise from the right. */
export const face = (angle: number): number => AIM | (Math.round((angle / TAU) * STEPS) & (STEPS - 1));

/** The facing that an input asks for, or else `otherwise`. */
export const facingOf = (input: number, otherwise: number): number =>
  input & AIM ? wrapAngle(((input & (STEPS - 1)) / STEPS) * TAU) : otherwise;
