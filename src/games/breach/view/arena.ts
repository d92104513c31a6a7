// The floor and the walls.
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { drawStars } from "../../../core/scenery.ts";
import { CELL, columnOf, LAST, middleOf, rowOf, SECTIONS, SPIKES } from "../rules/grid.ts";
import { CENTRE, FIELD, PADDLE } from "../rules/tuning.ts";

export const WALL_COLOUR = "#6f7dff";

export function drawFloor(pen: Pen, tint: string): void {
  if (!pen.contrast) {
    pen.light(CENTRE.x, CENTRE.y, 400, tint, 0.2);
    pen.light(CENTRE.x, CENTRE.y, 110, tint, 0.14);
    drawStars(pen, FIELD.width, FIELD.height, 60, 5);
    // The rings crowd towards the centre, like the sides of the well that the ball falls back into.
    for (let radius = 72; radius < 400; radius *= 1.27)
      pen.circle(CENTRE.x, CENTRE.y, radius, { stroke: tint, width: 0.7, alpha: 0.04 + 8 / radius });
  }
  pen.circle(CENTRE.x, CENTRE.y, PADDLE.radius, {
    stroke: COLOUR.dim,
    width: 1,
    alpha: 0.4,
    dash: [1, 5.283],
  });
}

/** A section `span` long, whose face is the x axis and looks down. `spikes` is how far out they stand, or null. */
export function drawSection(pen: Pen, span: number, spikes: number | null): void {
  const half = span / 2;
  if (spikes === null) {
    pen.rect(0.8 - half, -5, span - 1.6, 5, { fill: WALL_COLOUR, alpha: 0.22 }, 1);
    pen.line(1.5 - half, -1, half - 1.5, -1, { stroke: WALL_COLOUR, width: 2, glow: 0.8 });
    return;
  }
  const teeth = Math.round(span / 9);
  const edge = Array.from({ length: 2 * teeth + 1 }, (_, index) => ({
    x: (index * half) / teeth - half,
    y: index % 2 ? 12 * spikes - 4 : -7,
  }));
  const armed = spikes > 0.5;
  pen.polygon(edge, {
    fill: `${COLOUR.red}55`,
    stroke: COLOUR.red,
    width: 1.3,
    glow: spikes,
    alpha: armed ? 1 : 0.5,
  });
  if (!armed) pen.line(-half, -1, half, -1, { stroke: COLOUR.green, width: 2, glow: 1 });
}

/** `spikes` is from 0, drawn in, to 1. */
export function drawWalls(pen: Pen, cells: string, spikes: number): void {
  const { width, height, wall } = FIELD;
  pen.rect(wall - 1, wall - 1, width - 2 * wall + 2, height - 2 * wall + 2, {
    stroke: WALL_COLOUR,
    width: 1,
    alpha: 0.3,
  });
  for (const cell of SECTIONS) {
    const { x, y } = middleOf(cell);
    const out = cells[cell] === SPIKES ? spikes : null;
    const upright = columnOf(cell) % LAST === 0;
    const [along, span, full] = upright
      ? [rowOf(cell), CELL.height, height]
      : [columnOf(cell), CELL.width, width];
    // The first and last sections of a side reach on into the corners.
    const extra = along === 1 || along === LAST - 1 ? span - wall : 0;
    const middle = upright ? y : x;
    const place = middle + (Math.sign(middle - full / 2) * extra) / 2;
    const paint = (): void => drawSection(pen, span + extra, out);
    if (!upright) pen.at(place, y < CENTRE.y ? wall : height - wall, y < CENTRE.y ? 0 : Math.PI, paint);
    else pen.at(x < CENTRE.x ? wall : width - wall, place, (Math.sign(x - CENTRE.x) * Math.PI) / 2, paint);
  }
}
