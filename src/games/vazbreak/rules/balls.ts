import { clamp } from "../../../core/geometry.ts";
import { between, pick } from "../../../core/random.ts";
import { BLOCKS, isTarget } from "./block-kinds.ts";
import { hurt, lightFuse } from "./breaking.ts";
import type { Emit } from "./events.ts";
import { BORDER, fly, impact, tempoOf, type Touch, turn } from "./flight.ts";
import { helpOut } from "./lightning.ts";
import { reachOf, sweptBy } from "./paddle.ts";
import { rebound, seatOn, verticalSpeed, zoneOf } from "./serve.ts";
import { type Ball, has, type State } from "./state.ts";
import { BALL, FIELD, PADDLE, POWER } from "./tuning.ts";

const PADDLE_BOTTOM = PADDLE.y + PADDLE.height;

/** One of the sideways speeds that a ball does not have. */
function otherSideways(state: State, ball: Ball): number {
  const others = BALL.sideways.filter((speed) => speed !== Math.abs(ball.vx));
  return pick(state.random, others);
}

/** Breaks a loop. */
function nudge(state: State, ball: Ball): void {
  ball.vx = Math.sign(ball.vx) * otherSideways(state, ball);
  ball.idle = 0;
}

function meet(state: State, ball: Ball, touch: Touch, emit: Emit): void {
  const { cell } = touch;
  const tile = state.wall.cells[cell]!;
  const result = cell === BORDER ? "held" : impact(state, tile, touch);
  const point = { x: ball.x - touch.nx * BALL.radius, y: ball.y - touch.ny * BALL.radius };
  if (result !== "through") turn(ball, touch);
  if (result !== "held" && isTarget(tile)) ball.idle = 0;
  else if (++ball.idle > BALL.patience) nudge(state, ball);
  if (result === "held") {
    emit(cell === BORDER ? { type: "wall-hit", ...point } : { type: "block-held", tile, ...point });
    return;
  }

  const { pace = 0 } = BLOCKS[tile]!;
  if (pace > ball.pace) {
    ball.pace = pace;
    ball.vy = Math.sign(ball.vy) * verticalSpeed(state, pace);
    emit({ type: "speed-up", ...point });
  }
  if (has(state, "blast")) lightFuse(state, "blast", cell);
  hurt(state, cell, result === "through", emit);
}

function returnBall(state: State, ball: Ball, emit: Emit): void {
  const { paddle } = state;
  const share = clamp((ball.x - paddle.x) / reachOf(paddle), -1, 1);
  Object.assign(ball, rebound(state, ball, share));
  if (has(state, "catch")) ball.held = { share, until: state.tick + BALL.wait };
  // A paddle that hardly moves can be part of a loop.
  if (Math.abs(paddle.x - paddle.hitX) > BALL.radius) ball.idle = 0;
  paddle.hitAt = state.tick;
  paddle.hitX = paddle.x;
  state.combo = 0;
  state.tips = zoneOf(share) === BALL.sideways.length - 1 ? state.tips + 1 : 0;
  emit({ type: "paddle-hit", x: ball.x, y: PADDLE.y });
  helpOut(state);
}

function moveBall(state: State, ball: Ball, tempo: number, emit: Emit): void {
  const { x, y } = ball;
  if (state.tick % POWER.zigzagEvery === 0 && y < POWER.zigzagAbove && has(state, "zigzag")) ball.vx *= -1;
  fly(state.wall, ball, tempo, (touch) => meet(state, ball, touch, emit));
  if (ball.y <= BALL.restY) return;

  const demo = state.phase === "demo";
  const floorY = PADDLE_BOTTOM - BALL.radius;
  if (!demo && sweptBy(state.paddle, x, ball.x, BALL.radius)) {
    // Met from the side, a ball goes to the nearer face of the paddle, so it is never left inside.
    if (y <= PADDLE.y + PADDLE.height / 2) returnBall(state, ball, emit);
    else ball.y = Math.max(ball.y, PADDLE_BOTTOM + BALL.radius);
  } else if (y <= floorY && ball.y > floorY && (demo || has(state, "floor"))) {
    ball.y = floorY;
    ball.vy *= -1;
    emit({ type: "floor-hit", x: ball.x, y: PADDLE_BOTTOM });
  }
}

const isOut = (ball: Ball): boolean => ball.y > FIELD.height + BALL.radius;

export function moveBalls(state: State, served: boolean, emit: Emit): void {
  const tempo = tempoOf(state);
  for (const ball of state.balls) {
    if (!ball.held) {
      moveBall(state, ball, tempo, emit);
      continue;
    }
    ball.x = seatOn(state.paddle, ball.held.share);
    if (served || state.tick >= ball.held.until) {
      Object.assign(ball, rebound(state, ball, ball.held.share), { held: null });
      emit({ type: "serve", x: ball.x, y: ball.y });
    }
  }
}

/** Takes away the balls that have left the field, and returns them. */
export function drainBalls(state: State): Ball[] {
  const out = state.balls.filter(isOut);
  if (out.length > 0) state.balls = state.balls.filter((ball) => !isOut(ball));
  return out;
}

/** Each ball becomes three, as far as there is room. The new ones fly upwards. */
export function splitBalls(state: State): void {
  for (const ball of state.balls.slice()) {
    for (const side of [-1, 1]) {
      if (state.balls.length === BALL.most) return;
      const course = {
        y: Math.min(ball.y, BALL.restY),
        vx: side * otherSideways(state, ball),
        vy: -verticalSpeed(state, ball.pace) * between(state.random, POWER.splitSlowest, 1),
      };
      state.balls.push({ ...ball, ...course, id: state.nextBall++, held: null });
    }
  }
}
