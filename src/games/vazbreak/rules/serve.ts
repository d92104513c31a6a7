// How a ball leaves the paddle.
import { clamp } from "../../../core/geometry.ts";
import { between } from "../../../core/random.ts";
import { reachOf } from "./paddle.ts";
import { type Ball, isRemix, type Paddle, type State } from "./state.ts";
import { BALL, FIELD, perFrame, SPEEDS } from "./tuning.ts";

export function verticalSpeed(state: State, pace: number): number {
  const hard = state.options.difficulty === "hard";
  if (isRemix(state))
    return perFrame(
      SPEEDS.remix[pace]! + (state.level - 1) * SPEEDS.remixPerLevel + (hard ? SPEEDS.remixHard : 0),
    );
  return perFrame(
    (hard ? SPEEDS.hard[Math.min(state.level, SPEEDS.hard.length) - 1]! : SPEEDS.classic)[pace]!,
  );
}

/** Which of the sideways speeds a place on the paddle gives. `share` is -1 at its left tip and 1 at its right. */
export const zoneOf = (share: number): number =>
  Math.min(BALL.sideways.length - 1, Math.floor(Math.abs(share) * BALL.sideways.length));

/** The course of a ball that leaves the paddle at `share`. From dead centre, it keeps the side it was going to. */
export const rebound = (state: State, ball: Ball, share: number): Pick<Ball, "y" | "vx" | "vy"> => ({
  y: BALL.restY,
  vx: Math.sign(share || ball.vx) * BALL.sideways[zoneOf(share)]!,
  vy: -verticalSpeed(state, ball.pace),
});

/** The x of a ball held at `share`. */
export const seatOn = (paddle: Paddle, share: number): number =>
  clamp(paddle.x + share * reachOf(paddle), FIELD.left + BALL.radius, FIELD.right - BALL.radius);

/** Puts a new, slow ball on the paddle. */
export function readyBall(state: State): void {
  const share = between(state.random, -BALL.serveSpread, BALL.serveSpread);
  state.balls = [
    {
      id: state.nextBall++,
      x: seatOn(state.paddle, share),
      y: BALL.restY,
      vx: BALL.sideways[0]!,
      vy: -verticalSpeed(state, 0),
      pace: 0,
      held: { share, until: state.tick + BALL.wait },
      idle: 0,
    },
  ];
  state.progressAt = state.tick;
}
