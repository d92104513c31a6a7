import { clamp, length } from "../../../core/geometry.ts";
import type { Contact } from "../../../core/sweep.ts";
import { atan2, cos, sin } from "../../../core/trig.ts";
import type { Touch } from "./events.ts";
import { distanceOf } from "./polar.ts";
import type { Ball, State } from "./state.ts";
import { BALL, CENTRE, DIFFICULTIES, ITEM } from "./tuning.ts";

export const ballSpeed = ({ options, powers }: State): number =>
  DIFFICULTIES[options.difficulty].speed *
  (options.speed / 100) *
  (powers.slow ? ITEM.slow : powers.rush ? ITEM.rush : 1);

export const headingOf = (ball: Ball): number => atan2(ball.dy, ball.dx);

export const touchOf = (ball: Ball): Touch => ({ x: ball.x, y: ball.y, heading: headingOf(ball) });

/** Only the direction of (dx, dy) counts. */
export function send(ball: Ball, dx: number, dy: number): void {
  const size = length(dx, dy);
  ball.dx = dx / size;
  ball.dy = dy / size;
}

export const head = (ball: Ball, heading: number): void => send(ball, cos(heading), sin(heading));

export function mirror(ball: Ball, { nx, ny }: Contact): void {
  const into = Math.min(0, ball.dx * nx + ball.dy * ny);
  send(ball, ball.dx - 2 * into * nx, ball.dy - 2 * into * ny);
}

/** Off a wall or a hard block. */
export function rebound(state: State, ball: Ball, contact: Contact): void {
  mirror(ball, contact);
  if (!state.options.pure) ball.homing = BALL.homing;
}

export function curveHome(ball: Ball, speed: number): void {
  if (ball.homing && distanceOf(ball) < BALL.home) ball.homing = 0;
  if (!ball.homing) return;
  const pace = speed / BALL.usualSpeed;
  const x = CENTRE.x - ball.x;
  const y = CENTRE.y - ball.y;
  const astray = atan2(ball.dx * y - ball.dy * x, ball.dx * x + ball.dy * y);
  const turn = clamp(astray, -ball.homing * pace, ball.homing * pace);
  const c = cos(turn);
  const s = sin(turn);
  send(ball, ball.dx * c - ball.dy * s, ball.dx * s + ball.dy * c);
  ball.homing += BALL.homingGain * pace;
}
