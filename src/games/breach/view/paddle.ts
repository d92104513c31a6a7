import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { CENTRE, PADDLE } from "../rules/tuning.ts";

/** `struck` fades from 1 to 0 after a touch. */
export function drawPaddle(pen: Pen, facing: number, half: number, colour: string, struck = 0): void {
  const radius = PADDLE.radius - 2.5 * struck;
  const thickness = 2 * PADDLE.halfThickness;
  pen.at(CENTRE.x, CENTRE.y, facing, () => {
    pen.arc(0, 0, radius, -half, half, { stroke: colour, width: thickness + 8, alpha: 0.12 + 0.2 * struck });
    pen.arc(0, 0, radius, -half, half, { stroke: colour, width: thickness });
    pen.arc(0, 0, radius - 2, -half, half, { stroke: COLOUR.ink, width: 2.5, alpha: 0.35 });
    pen.arc(0, 0, radius + 1.5, -half, half, { stroke: COLOUR.white, width: 1.6 + 3 * struck, alpha: 0.85 });
    pen.path("M56-5 64 0 56 5 58 0Z", { fill: COLOUR.white });
  });
}
