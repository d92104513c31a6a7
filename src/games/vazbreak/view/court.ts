import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { drawStars } from "../../../core/scenery.ts";
import { FIELD } from "../rules/tuning.ts";

const { width, height, left, right, top, middle } = FIELD;
const HORIZON = 430;
/** The far hills and the near: their height and their step in px, and how dark they are. */
const RIDGES = [
  [58, 40, 0.35],
  [26, 50, 0.55],
] as const;
const BORDER = `M${left - 1.5} ${height}V${top - 1.5}H${right + 1.5}V${height}`;

/** A night sky over a floor that runs to the horizon, lit in `tint`. */
function drawView(pen: Pen, tint: string): void {
  pen.light(middle, 170, 470, tint, 0.17);
  drawStars(pen, width, HORIZON - 90, 80);
  const glow = { colours: [`${tint}00`, `${tint}34`], along: [0, HORIZON - 110, 0, HORIZON] } as const;
  pen.rect(0, HORIZON - 110, width, 110, { fill: glow });
  for (const [peak, step, alpha] of RIDGES) {
    const ridge = Array.from({ length: width / step + 1 }, (_, i) => ({
      x: i * step,
      // Lower towards the middle, where the news is written.
      y: HORIZON - peak * Math.abs((i * step) / middle - 1) * (1 + 0.55 * Math.sin(i * i * step)),
    }));
    pen.polygon([{ x: 0, y: height }, ...ridge, { x: width, y: height }], { fill: COLOUR.ink, alpha });
    pen.polyline(ridge, { stroke: tint, width: 1, alpha: 0.16 });
  }
  const ink = { stroke: tint, width: 1, alpha: 0.15 };
  for (let i = -12; i <= 12; i++) pen.line(middle + i * 34, HORIZON, middle + i * 130, height, ink);
  for (let i = 0; i < 6; i++) pen.line(0, HORIZON + i * (i + 1) * 5, width, HORIZON + i * (i + 1) * 5, ink);
  const shade = { colours: [`${COLOUR.ink}00`, COLOUR.ink], along: [0, 490, 0, 585] } as const;
  pen.rect(0, 490, width, height, { fill: shade });
}

export function drawCourt(pen: Pen, tint: string): void {
  if (!pen.contrast) drawView(pen, tint);
  pen.path(`M0 0H${width}V${height}H${right}V${top}H${left}V${height}H0Z`, { fill: "#151939" });
  pen.path(BORDER, { stroke: tint, width: 3, glow: 1 });
  pen.path(BORDER, { stroke: COLOUR.white, width: 3, glow: 0.6 });
}

export function drawDarkness(pen: Pen): void {
  pen.rect(left, top, right - left, height, { fill: "#000000", alpha: 0.8 });
}
