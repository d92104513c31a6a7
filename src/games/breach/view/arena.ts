// The floor and the walls.
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { drawStars } from "../../../core/scenery.ts";
import { CELL, columnOf, LAST, rowOf, SECTIONS, SIDE, SPIKES } from "../rules/grid.ts";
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
  pen.light(0, 0, 20, COLOUR.red, 0.3 * spikes);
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

function placeSection(pen: Pen, cell: number, spikes: number | null): void {
  const upright = columnOf(cell) % LAST === 0;
  const [index, size] = upright ? [rowOf(cell), CELL.height] : [columnOf(cell), CELL.width];
  // The first and last sections of a side reach on into the corners.
  const from = index === 1 ? FIELD.wall : index * size;
  const to = index === LAST - 1 ? SIDE * size - FIELD.wall : (index + 1) * size;
  const far = (upright ? columnOf(cell) : rowOf(cell)) === LAST;
  const depth = far ? (upright ? FIELD.width : FIELD.height) - FIELD.wall : FIELD.wall;
  const [x, y] = upright ? [depth, (from + to) / 2] : [(from + to) / 2, depth];
  const angle = (far ? Math.PI : 0) - (upright ? Math.PI / 2 : 0);
  const span = Math.round(to - from);
  pen.sprite(`breach wall ${angle} ${span} ${spikes}`, x, y, span / 2 + 10, () =>
    pen.at(0, 0, angle, () => drawSection(pen, span, spikes)),
  );
}

export const spikySections = (cells: string): number[] => SECTIONS.filter((cell) => cells[cell] === SPIKES);

export function drawSafeWalls(pen: Pen, cells: string): void {
  for (const cell of SECTIONS) if (cells[cell] !== SPIKES) placeSection(pen, cell, null);
}

/** `out` is from 0, drawn in, to 1. */
export function drawSpikes(pen: Pen, cells: string, out: number): void {
  for (const cell of spikySections(cells)) placeSection(pen, cell, out);
}
