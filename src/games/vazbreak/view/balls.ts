import { length, type Point } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { forecast } from "../rules/forecast.ts";
import { reachOf } from "../rules/paddle.ts";
import { rebound } from "../rules/serve.ts";
import { type Ball, has, type State } from "../rules/state.ts";
import { BALL } from "../rules/tuning.ts";
import { PICKUP_LOOKS } from "./pickups.ts";

const PACE_COLOURS = [COLOUR.cyan, COLOUR.blue, "#ff7a93"];
const GUIDE = { stroke: COLOUR.cyan, width: 2.5, dash: [0.1, 9], alpha: 0.8 };
/** Sight is drawn for this many balls, and follows a rebound for this many ticks. */
const SIGHT = { balls: 2, ticks: 110 };

export function drawBall(pen: Pen, state: State, ball: Ball, { x, y }: Point): void {
  const fiery = has(state, "fire");
  const colour = fiery ? COLOUR.orange : PACE_COLOURS[ball.pace]!;
  if (!ball.held)
    pen.trail(ball.id, x, y, { colour, width: 13, ticks: state.balls.length > 4 ? 7 : 13, alpha: 0.6 });
  pen.sprite(`vazbreak-ball${colour}`, x, y, 30, () => {
    pen.light(0, 0, 30, colour, 0.75);
    pen.circle(0, 0, BALL.radius, {
      fill: { colours: [COLOUR.white, COLOUR.white, fiery ? COLOUR.gold : colour], along: [-2, -2, 13] },
    });
  });
  if (has(state, "blast"))
    pen.at(
      x,
      y,
      pen.calm ? 0 : state.tick / 9,
      () => pen.path(PICKUP_LOOKS.blast.sign, { stroke: COLOUR.orange, width: 1 }),
      2.2,
      2.2,
    );
  if (pen.debug) pen.circle(x, y, BALL.radius, { stroke: COLOUR.red, width: 1 });
  if (!ball.held) return;

  const { vx, vy } = rebound(state, ball, ball.held.share);
  const [dx, dy] = [vx / length(vx, vy), vy / length(vx, vy)];
  pen.line(x + dx * 20, y + dy * 20, x + dx * 58, y + dy * 58, GUIDE);
  const left = (ball.held.until - state.tick) / BALL.wait;
  pen.arc(x, y, 13, -Math.PI / 2, Math.PI * (2 * left - 0.5), { stroke: COLOUR.cyan, width: 1.5 });
}

/** Where the balls will land, and where the paddle, standing at `paddleX`, would send them. */
export function drawSight(pen: Pen, state: State, paddleX: number): void {
  const coming = state.balls.filter((ball) => ball.held || ball.vy > 0).sort((a, b) => b.y - a.y);
  for (const ball of coming.slice(0, SIGHT.balls)) {
    const path = ball.held ? [ball] : forecast(state, ball).path;
    const { x, y } = path.at(-1)!;
    const share = ball.held?.share ?? (x - paddleX) / reachOf(state.paddle);
    if (y === BALL.restY && Math.abs(share) <= 1)
      path.push(...forecast(state, { ...ball, x, ...rebound(state, ball, share) }, SIGHT.ticks).path);
    pen.polyline(path, GUIDE);
    pen.circle(x, y, BALL.radius, { stroke: COLOUR.cyan, width: 1 });
  }
}
