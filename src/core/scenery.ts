// Pictures that several games share.
import { COLOUR } from "./palette.ts";
import type { Pen } from "./pen.ts";
import { between, seeded } from "./random.ts";

/** A still sky, for a backdrop. */
export function drawStars(pen: Pen, width: number, height: number, count: number, seed = 1): void {
  if (pen.contrast) return;
  const random = seeded(seed);
  for (let i = 0; i < count; i++) {
    const [x, y, depth] = [between(random, 0, width), between(random, 0, height), between(random, 0, 1)];
    if (depth > 0.95) pen.light(x, y, 5, COLOUR.blue, 0.3);
    pen.circle(x, y, 0.45 + 0.7 * depth * depth, {
      fill: i % 4 ? COLOUR.dim : COLOUR.text,
      alpha: 0.25 + 0.55 * depth,
    });
  }
}

/** A dim label and its bright figure, from `x` rightwards. Returns the x at which it ends. */
export function drawReadout(pen: Pen, x: number, y: number, label: string, figure: string): number {
  const start = x + pen.text(label, x, y + 1.5, { size: 12, colour: COLOUR.dim }) + 9;
  return start + pen.text(figure, start, y, { size: 18, colour: COLOUR.text });
}

/** A pick-up's name over a bar of the time that it has left (0 to 1), 76 units wide from `x`. */
export function drawTimer(pen: Pen, x: number, y: number, name: string, colour: string, left: number): void {
  pen.text(name, x, y, { size: 10, colour });
  pen.rect(x, y + 8, 76, 3, { fill: COLOUR.line });
  pen.rect(x, y + 8, 76 * left, 3, { fill: colour });
}
