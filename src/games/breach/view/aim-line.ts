import { clamp, type Point } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { seconds } from "../../../core/time.ts";
import { ballSpeed } from "../rules/ball.ts";
import { fly } from "../rules/flight.ts";
import { forecast } from "../rules/forecast.ts";
import type { Ball, State } from "../rules/state.ts";
import { DIFFICULTIES } from "../rules/tuning.ts";

/** The line shows from this long before the ball reaches the paddle. */
const NOTICE = seconds(0.9);
const DOT_GAP = 9;

export interface Aim {
  /** Where the ball will be on each tick, from its touch on the paddle. */
  path: Point[];
  /** Ticks until that touch. */
  wait: number;
  spiked: boolean;
}

export function aimOf(state: State, real: Ball, facing: number): Aim | null {
  const { world, ball } = forecast(state, real, facing);
  const steps = DIFFICULTIES[state.options.difficulty].aimLine / ballSpeed(state);
  const path: Point[] = real.held === null ? [] : [{ x: ball.x, y: ball.y }];
  let wait = 0;
  let alive = true;
  let back = false;
  while (alive && !back && wait < NOTICE && path.length < steps) {
    alive = fly(world, ball, (event) => {
      if (event.type !== "paddle-hit") return;
      back = path.length > 0;
      path.push({ x: event.x, y: event.y });
    });
    if (path.length > 0) path.push({ x: ball.x, y: ball.y });
    else wait++;
  }
  return path.length > 0 ? { path, wait, spiked: !alive } : null;
}

/** For the ball that will touch the paddle first. */
export function drawAimLine(pen: Pen, state: State, facing: number): void {
  const [aim] = state.balls
    .flatMap((ball) => aimOf(state, ball, facing) ?? [])
    .sort((a, b) => a.wait - b.wait);
  if (!aim) return;
  const { path, wait, spiked } = aim;
  const colour = spiked ? COLOUR.red : COLOUR.text;
  const [first, last] = [path[0]!, path.at(-1)!];
  pen.fade(clamp(3 * (1 - wait / NOTICE), 0, 1), () => {
    pen.polyline(path, { stroke: COLOUR.ink, width: 5, dash: [0, DOT_GAP], alpha: 0.6 });
    pen.polyline(path, { stroke: colour, width: 2.6, dash: [0, DOT_GAP] });
    // A ring closes on the place of the touch, so that the eye can time it.
    if (wait > 0) pen.circle(first.x, first.y, 4 + wait / 5, { stroke: colour, width: 1, alpha: 0.6 });
    if (spiked)
      pen.at(last.x, last.y, 0, () => pen.path("M-6-6 6 6M6-6-6 6", { stroke: COLOUR.white, width: 3 }));
  });
}
