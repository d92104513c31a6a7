import { clamp, type Point } from "../../../core/geometry.ts";
import type { Pen } from "../../../core/pen.ts";
import type { Body, State } from "../rules/state.ts";
import { CENTRE, FIELD } from "../rules/tuning.ts";

/** One picture in the making. */
export interface Scene {
  pen: Pen;
  state: State;
  /** In ticks, with a fraction. */
  time: number;
  /** How much of the last tick is still to be shown: 0 to 1. */
  lag: number;
}

/** From 0 to 1 over the `ticks` that follow `start`. */
export const progress = ({ time }: Scene, start: number, ticks: number): number =>
  clamp((time - start) / ticks, 0, 1);

/** From 0 to 1 and back every `ticks`, or still for a player who asked for less motion. */
export const throb = ({ pen, time }: Scene, ticks: number): number =>
  pen.calm ? 0.5 : 0.5 + 0.5 * Math.sin((2 * Math.PI * time) / ticks);

/** Paints at a place, and again beyond each seam that is within `reach` of it. */
export function wrapped(pen: Pen, { x, y }: Point, reach: number, paint: () => void): void {
  const shifts = (offset: number, span: number): number[] =>
    Math.abs(offset) > span / 2 - reach ? [0, -Math.sign(offset) * span] : [0];
  for (const across of shifts(x - CENTRE.x, FIELD.width))
    for (const down of shifts(y - CENTRE.y, FIELD.height)) pen.at(x + across, y + down, 0, paint);
}

/** Paints a body part of the way back along its last move, so that no blend crosses a seam or a respawn. */
export function show({ pen, lag }: Scene, body: Body, paint: () => void, margin = 12): void {
  wrapped(pen, { x: body.x - body.dx * lag, y: body.y - body.dy * lag }, body.radius + margin, paint);
}
