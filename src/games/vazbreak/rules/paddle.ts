import { clamp } from "../../../core/geometry.ts";
import { LEFT, pointedX, RIGHT } from "./input.ts";
import { has, type Paddle, type State } from "./state.ts";
import { BALL, FIELD, PADDLE, POWER, WIDTHS } from "./tuning.ts";

export const usualWidth = ({ mode, difficulty }: State["options"]): number =>
  WIDTHS[mode] + (difficulty === "easy" ? WIDTHS.easyExtra : 0);

/** The nearest place to `x` at which the paddle fits between the walls. */
export const placeFor = ({ width }: Paddle, x: number): number =>
  clamp(x, FIELD.left + width / 2, FIELD.right - width / 2);

/** How far from the paddle's middle it can still touch a ball. */
export const reachOf = ({ width }: Paddle): number => width / 2 + BALL.radius;

/** Whether the paddle, anywhere on this tick's move, was level with something `radius` wide going from one x to another. */
export function sweptBy(paddle: Paddle, fromX: number, toX: number, radius: number): boolean {
  const reach = paddle.width / 2 + radius;
  const before = fromX - paddle.fromX;
  const after = toX - paddle.x;
  return Math.min(before, after) <= reach && Math.max(before, after) >= -reach;
}

export function movePaddle(state: State, input: number): void {
  const { paddle } = state;
  const width =
    usualWidth(state.options) *
    (has(state, "wide") ? POWER.wide : 1) *
    (has(state, "narrow") ? POWER.narrow : 1);
  paddle.width = clamp(width, paddle.width - PADDLE.stretch, paddle.width + PADDLE.stretch);

  const way = (input & RIGHT ? 1 : 0) - (input & LEFT ? 1 : 0);
  paddle.push = way * paddle.push > 0 ? clamp(paddle.push + way, -PADDLE.easeIn, PADDLE.easeIn) : way;
  paddle.fromX = paddle.x;
  paddle.x = placeFor(paddle, pointedX(input) || paddle.x + (PADDLE.keySpeed * paddle.push) / PADDLE.easeIn);
}
