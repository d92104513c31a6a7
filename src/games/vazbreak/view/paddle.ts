import { clamp } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { isCharged } from "../rules/lightning.ts";
import { has, type State } from "../rules/state.ts";
import { LASER, PADDLE } from "../rules/tuning.ts";

/** How long the paddle gives under a ball, in ticks, and how far, in px. */
const RECOIL = { ticks: 12, depth: 4 };
const LIGHTNING = "M-18 8-12 4-6 11 0 4 6 11 12 4 18 8";
const SHEEN = { colours: [COLOUR.white, COLOUR.white, "#aebbf0"], along: [0, 0, 0, PADDLE.height] } as const;

export function drawPaddle(pen: Pen, state: State, x: number, time: number): void {
  const { width, hitAt } = state.paddle;
  const half = width / 2;
  const recoil = pen.calm ? 0 : clamp(1 - (time - hitAt) / RECOIL.ticks, 0, 1);
  const colour = isCharged(state) ? COLOUR.gold : COLOUR.cyan;
  pen.light(x, PADDLE.y + 8, 58, colour, 0.25 + 0.3 * recoil);
  pen.at(x, PADDLE.y + RECOIL.depth * Math.sin(recoil * recoil * Math.PI), 0, () => {
    for (const side of [-1, 1]) {
      const gun = side * (half - LASER.inset);
      if (has(state, "laser")) pen.line(gun, 4, gun, -6, { stroke: COLOUR.violet, width: 5, glow: 1 });
      if (has(state, "magnet"))
        pen.arc(side * (half - 6), 7, 13, (side > 0 ? 0 : Math.PI) - 0.7, (side > 0 ? 0 : Math.PI) + 0.7, {
          stroke: COLOUR.violet,
        });
    }
    pen.rect(-half + 1, 1, width - 2, PADDLE.height - 2, { stroke: colour, glow: 1 }, 6.5);
    pen.rect(-half, 0, width, PADDLE.height, { fill: SHEEN }, 7.5);
    if (isCharged(state)) pen.path(LIGHTNING, { stroke: COLOUR.orange, width: 3 });
    else pen.line(-half * 0.2, 8, half * 0.2, 8, { stroke: COLOUR.blue, width: 3 });
    if (has(state, "catch"))
      pen.line(6 - half, -1, half - 6, -1, { stroke: COLOUR.green, width: 4, dash: [1, 7] });
  });
  if (pen.debug) pen.rect(x - half, PADDLE.y, width, PADDLE.height, { stroke: COLOUR.red, width: 1 });
}
