// Within a tick the paddle turns first and the ball flies second, and each is swept against the other.
import { clamp, length } from "../../../core/geometry.ts";
import { type Contact, sweepCircle } from "../../../core/sweep.ts";
import { atan2, cos, degrees, sin, wrapAngle } from "../../../core/trig.ts";
import { head, mirror, touchOf } from "./ball.ts";
import type { Emit } from "./events.ts";
import { facingOf } from "./input.ts";
import { bearingOf, distanceOf, pointAt } from "./polar.ts";
import type { Ball, Paddle, State } from "./state.ts";
import { BALL, CENTRE, INNER_FACE, OUTER_FACE, PADDLE } from "./tuning.ts";

export interface PaddleContact extends Contact {
  face: "outer" | "inner" | "tip";
}

/** From the middle of the paddle's thickness to a ball that touches it. */
const REACH = PADDLE.halfThickness + BALL.radius;
/** For rounding, so that a ball left touching the paddle is not taken to be in it. */
const SLACK = 1e-6;

export function turnPaddle({ paddle, powers, options }: State, input: number): void {
  const facing = facingOf(input, paddle.facing);
  paddle.turn = wrapAngle(facing - paddle.facing);
  paddle.facing = facing;
  const half = degrees(options.arc / 2) * (powers.wide ? PADDLE.wide : powers.narrow ? PADDLE.narrow : 1);
  paddle.half = clamp(half, paddle.half - PADDLE.growth, paddle.half + PADDLE.growth);
}

export const covers = (paddle: Paddle, bearing: number): boolean =>
  Math.abs(wrapAngle(bearing - paddle.facing)) <= paddle.half;

/** Moves a ball that lay anywhere in the way of the last turn, however large, just clear of it. */
export function shove(paddle: Paddle, ball: Ball): PaddleContact | null {
  const distance = distanceOf(ball);
  if (Math.abs(distance - PADDLE.radius) >= REACH - SLACK) return null;
  const middle = paddle.facing - paddle.turn / 2;
  const half = paddle.half + Math.abs(paddle.turn) / 2;
  const offset = wrapAngle(bearingOf(ball) - middle);
  const bearing = middle + clamp(offset, -half, half);
  const nearest = pointAt(bearing, PADDLE.radius);
  const gap = length(ball.x - nearest.x, ball.y - nearest.y);
  if (gap >= REACH - SLACK) return null;

  const side = distance < PADDLE.radius ? -1 : 1;
  const contact: PaddleContact =
    Math.abs(offset) > half && gap > SLACK
      ? { time: 0, nx: (ball.x - nearest.x) / gap, ny: (ball.y - nearest.y) / gap, face: "tip" }
      : { time: 0, nx: side * cos(bearing), ny: side * sin(bearing), face: side < 0 ? "inner" : "outer" };
  ball.x = nearest.x + REACH * contact.nx;
  ball.y = nearest.y + REACH * contact.ny;
  return ball.dx * contact.nx + ball.dy * contact.ny < 0 ? contact : null;
}

/** A point leaving the circle of the inner face. */
function sweepInside(x: number, y: number, dx: number, dy: number): Contact | null {
  const outward = x * dx + y * dy;
  const move = dx * dx + dy * dy;
  const discriminant = outward * outward - move * (x * x + y * y - INNER_FACE * INNER_FACE);
  if (discriminant <= 0) return null;
  const time = (Math.sqrt(discriminant) - outward) / move;
  if (time > 1 || time * Math.sqrt(move) < -2 * SLACK) return null;
  return { time: Math.max(0, time), nx: -(x + dx * time) / INNER_FACE, ny: -(y + dy * time) / INNER_FACE };
}

/** The ball's move against the paddle where it stands: by radius first, and then by angle. */
export function sweepPaddle(paddle: Paddle, ball: Ball, dx: number, dy: number): PaddleContact | null {
  const distance = distanceOf(ball);
  if (Math.abs(distance - PADDLE.radius) > REACH + length(dx, dy)) return null;
  const x = ball.x - CENTRE.x;
  const y = ball.y - CENTRE.y;
  let first: PaddleContact | null = null;
  const meet = (contact: Contact | null, face: PaddleContact["face"]): void => {
    if (!contact || contact.nx * dx + contact.ny * dy >= 0 || (first && first.time <= contact.time)) return;
    if (face === "tip" || covers(paddle, atan2(y + dy * contact.time, x + dx * contact.time)))
      first = { time: contact.time, nx: contact.nx, ny: contact.ny, face };
  };
  if (distance > PADDLE.radius) meet(sweepCircle(x, y, dx, dy, OUTER_FACE), "outer");
  meet(sweepInside(x, y, dx, dy), "inner");
  for (const end of [paddle.facing - paddle.half, paddle.facing + paddle.half])
    meet(sweepCircle(x - PADDLE.radius * cos(end), y - PADDLE.radius * sin(end), dx, dy, REACH), "tip");
  return first;
}

/** The way that a ball leaves the outer face at `bearing`. */
function steered({ paddle, options }: State, bearing: number): number {
  const turn = options.pure ? 0 : PADDLE.steer * wrapAngle(paddle.facing - bearing);
  return bearing + clamp(turn, -PADDLE.mostSteer, PADDLE.mostSteer);
}

export function strike(state: State, ball: Ball, contact: PaddleContact, emit: Emit): void {
  const { face } = contact;
  if (face === "outer" && !state.options.pure) head(ball, steered(state, bearingOf(ball)));
  else mirror(ball, contact);
  if (face === "outer" && state.powers.catch) ball.held = wrapAngle(bearingOf(ball) - state.paddle.facing);
  ball.homing = ball.chain = ball.spared = 0;
  state.paddle.struckAt = state.tick;
  emit({ type: "paddle-hit", face, ...touchOf(ball) });
}

/** Keeps a waiting ball on the paddle, headed the way that it will leave. */
export function carry(state: State, ball: Ball, held: number): void {
  const { facing, half } = state.paddle;
  ball.held = clamp(held, -half, half);
  Object.assign(ball, pointAt(facing + ball.held, OUTER_FACE));
  head(ball, steered(state, facing + ball.held));
}
