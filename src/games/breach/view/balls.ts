import type { Frame } from "../../../core/game.ts";
import { mix, type Point } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { pointAt } from "../rules/polar.ts";
import type { Ball, State } from "../rules/state.ts";
import { BALL, OUTER_FACE } from "../rules/tuning.ts";
import { ITEM_LOOKS } from "./items.ts";

const TINTING = ["fire", "blast", "rush", "slow"] as const;

function placeOf(ball: Ball, { before, blend }: Frame<State>, facing: number): Point {
  if (ball.held !== null) return pointAt(facing + ball.held, OUTER_FACE);
  const was = before.balls.find(({ id }) => id === ball.id) ?? ball;
  return { x: mix(was.x, ball.x, blend), y: mix(was.y, ball.y, blend) };
}

export function drawBalls(pen: Pen, frame: Frame<State>, facing: number): void {
  const { balls, powers } = frame.now;
  const power = TINTING.find((kind) => powers[kind]);
  const colour = power ? ITEM_LOOKS[power].colour : COLOUR.gold;
  for (const ball of balls) {
    const { x, y } = placeOf(ball, frame, facing);
    if (ball.held === null) {
      pen.trail(ball.id, x, y, { colour, width: 11, ticks: 24, alpha: 0.55 });
      pen.trail(`core ${ball.id}`, x, y, { colour: COLOUR.white, width: 5, ticks: 9, alpha: 0.8 });
    }
    pen.sprite(`breach ball ${colour}`, x, y, 28, () => {
      pen.light(0, 0, 28, colour, 0.9);
      pen.circle(0, 0, BALL.radius - 0.5, { fill: COLOUR.white, stroke: colour, width: 1 });
    });
    if (ball.spared > 0) pen.circle(x, y, 11, { stroke: COLOUR.green, width: 1.5, dash: [4, 4.6] });
    if (pen.debug) pen.circle(ball.x, ball.y, BALL.radius, { stroke: COLOUR.green, width: 1 });
  }
}
