// Cells, directions, and moving along lanes. Places are in the field's units, and both axes wrap.
import { type Box, nearest, type Point, wrap } from "../../../core/geometry.ts";

export const COLUMNS = 25;
export const ROWS = 19;
export const CELLS = COLUMNS * ROWS;
/** A cell's side, in px. */
export const CELL = 30;
export const AREA: Box = { x: 25, y: 0, width: COLUMNS * CELL, height: ROWS * CELL };

/** Clockwise from the right. */
export type Direction = 0 | 1 | 2 | 3;
export const RIGHT = 0;
export const DOWN = 1;
export const LEFT = 2;
export const UP = 3;
export const DIRECTIONS = [RIGHT, DOWN, LEFT, UP] as const;
export const DX = [1, 0, -1, 0] as const;
export const DY = [0, 1, 0, -1] as const;

export const clockwise = (direction: Direction): Direction => ((direction + 1) % 4) as Direction;
export const opposite = (direction: Direction): Direction => (direction ^ 2) as Direction;

export interface Mover extends Point {
  direction: Direction;
}

export const columnOf = (cell: number): number => cell % COLUMNS;
export const rowOf = (cell: number): number => Math.floor(cell / COLUMNS);
export const cellOf = (column: number, row: number): number => row * COLUMNS + column;

export const cellAt = ({ x, y }: Point): number =>
  cellOf(Math.floor((x - AREA.x) / CELL), Math.floor((y - AREA.y) / CELL));

const CENTRES = Array.from({ length: CELLS }, (_, cell) => ({
  x: AREA.x + (columnOf(cell) + 0.5) * CELL,
  y: AREA.y + (rowOf(cell) + 0.5) * CELL,
}));
export const centreOf = (cell: number): Readonly<Point> => CENTRES[cell]!;

const NEIGHBOURS = CENTRES.flatMap((_, cell) =>
  DIRECTIONS.map((way) => cellOf(wrap(columnOf(cell) + DX[way], COLUMNS), wrap(rowOf(cell) + DY[way], ROWS))),
);
export const neighbour = (cell: number, direction: Direction): number => NEIGHBOURS[4 * cell + direction]!;

/** How far `place` is beyond the centre of its cell, going in `direction`: -15 to 15. */
export function pastCentre(place: Point, direction: Direction): number {
  const centre = centreOf(cellAt(place));
  return (place.x - centre.x) * DX[direction] + (place.y - centre.y) * DY[direction];
}

export function shift(place: Point, direction: Direction, distance: number): void {
  if (DX[direction]) place.x = AREA.x + wrap(place.x - AREA.x + DX[direction] * distance, AREA.width);
  else place.y = AREA.y + wrap(place.y - AREA.y + DY[direction] * distance, AREA.height);
}

/** Whether two places are less than `reach` apart, through a tunnel or not. */
export function within(a: Point, b: Point, reach: number): boolean {
  const dx = nearest(a.x - b.x, AREA.width);
  if (dx >= reach || dx <= -reach) return false;
  const dy = nearest(a.y - b.y, AREA.height);
  return dx * dx + dy * dy < reach * reach;
}

/** Moves from centre to centre, so that no speed skips a junction. At each, `choose` gives a way on, if any. */
export function travel<Who extends Mover>(
  mover: Who,
  distance: number,
  choose: (mover: Who, cell: number) => Direction | undefined,
): void {
  for (let left = distance; left > 0;) {
    const past = pastCentre(mover, mover.direction);
    if (past === 0) {
      const way = choose(mover, cellAt(mover));
      if (way === undefined) return;
      mover.direction = way;
    }
    const stride = Math.min(left, past < 0 ? -past : CELL - past);
    shift(mover, mover.direction, stride);
    left -= stride;
  }
}
