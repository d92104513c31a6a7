import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { drawStars } from "../../../core/scenery.ts";
import { FIELD } from "../rules/tuning.ts";

const { width, height, left, right, top, middle } = FIELD;
const HORIZON = 430;
const BORDER = `M${left - 1.5} ${height}V${top - 1.5}H${right + 1.5}V${height}`;

/** A night sky over a floor that runs to the horizon, lit in `tint`. */
function drawView(pen: Pen, tint: string): void {
  pen.light(middle, 170, 470, tint, 0.17);
  drawStars(pen, width, HORIZON - 20, 90);
  const glow = { colours: [`${tint}00`, `${tint}22`], along: [0, HORIZON - 110, 0, HORIZON] } as const;
  pen.rect(0, HORIZON - 110, width, 110, { fill: glow });
  pen.rect(0, HORIZON, width, height, { fill: COLOUR.ink, alpha: 0.6 });
  const ink = { stroke: tint, width: 1, alpha: 0.12 };
  for (let i = -12; i <= 12; i++) pen.line(middle + i * 34, HORIZON, middle + i * 130, height, ink);
  for (let i = 0; i < 6; i++) pen.line(0, HORIZON + i * (i + 1) * 5, width, HORIZON + i * (i + 1) * 5, ink);
  const shade = { colours: [`${COLOUR.ink}00`, COLOUR.ink], along: [0, 490, 0, 585] } as const;
  pen.rect(0, 490, width, height, { fill: shade });
}

export function drawCourt(pen: Pen, tint: string | null): void {
  if (tint && !pen.contrast) drawView(pen, tint);
  pen.path(`M0 0H${width}V${height}H${right}V${top}H${left}V${height}H0Z`, { fill: "#151939" });
  if (tint) pen.path(BORDER, { stroke: tint, width: 7, glow: 1, alpha: 0.35 });
  pen.path(BORDER, { stroke: COLOUR.white, width: 3, glow: 0.6 });
}
