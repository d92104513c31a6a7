import type { Frame } from "../../../core/game.ts";
import { mix } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { pointedX } from "../rules/input.ts";
import { placeFor } from "../rules/paddle.ts";
import { PICKUPS } from "../rules/pickup-kinds.ts";
import { seatOn } from "../rules/serve.ts";
import { has, type State } from "../rules/state.ts";
import { DROP, FIELD, LASER, PADDLE } from "../rules/tuning.ts";
import { drawBall, drawSight } from "./balls.ts";
import { drawHud, drawNews } from "./hud.ts";
import { drawPaddle } from "./paddle.ts";
import { drawPickup } from "./pickups.ts";
import { drawLightning, drawWall } from "./wall.ts";

/** In the last fifth of its time the floor breaks into dashes. */
function drawFloor(pen: Pen, state: State): void {
  const y = PADDLE.y + PADDLE.height + 1;
  const ending = state.powers.floor! - state.tick < PICKUPS.floor.lasts / 5;
  pen.line(FIELD.left, y, FIELD.right, y, {
    stroke: COLOUR.blue,
    width: 3,
    glow: 1,
    dash: ending ? [6, 14] : [],
  });
}

export function draw(pen: Pen, { before, now, blend, inputs }: Frame<State>): void {
  const time = mix(before.tick, now.tick, blend);
  // Across a new wall, the paddle and the sliders jump.
  const share = before.round.began === now.round.began ? blend : 1;
  const pointed = pointedX(inputs[0] ?? 0);
  const paddleX = pointed ? placeFor(now.paddle, pointed) : mix(before.paddle.x, now.paddle.x, share);

  drawWall(pen, now, mix(before.wall.shift, now.wall.shift, share));
  drawNews(pen, now, time);
  pen.effects();
  drawLightning(pen, now, time);
  if (has(now, "floor")) drawFloor(pen, now);
  if (has(now, "sight")) drawSight(pen, now, paddleX);
  for (const { x, y } of now.bolts) {
    pen.sprite("vazbreak-bolt", x, y + (now.tick - time) * LASER.speed, { x: 8, y: 22 }, () => {
      pen.line(0, 0, 0, 14, { stroke: COLOUR.violet, width: 3.5, glow: 1 });
      pen.line(0, 0, 0, 9, { stroke: COLOUR.white, width: 1.5 });
    });
  }
  drawHud(pen, now);
  for (const { kind, x, y } of now.drops) drawPickup(pen, kind, { x, y: y - (now.tick - time) * DROP.fall });
  if (now.phase !== "demo" && now.phase !== "lost") drawPaddle(pen, now, paddleX, time);
  for (const ball of now.balls) {
    const was = before.balls.find(({ id }) => id === ball.id) ?? ball;
    const place = ball.held
      ? { x: seatOn({ ...now.paddle, x: paddleX }, ball.held.share), y: ball.y }
      : { x: mix(was.x, ball.x, blend), y: mix(was.y, ball.y, blend) };
    drawBall(pen, now, ball, place);
  }
}
