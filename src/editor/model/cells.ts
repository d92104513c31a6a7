// Places on the grid, and the shapes that tools make of them.
import { clamp } from "../../core/geometry.ts";

export interface Cell {
  column: number;
  row: number;
}

export interface Size {
  columns: number;
  rows: number;
}

/** Its top left cell, and its size. */
export interface Region extends Cell, Size {}

export const wholeOf = ({ columns, rows }: Size): Region => ({ column: 0, row: 0, columns, rows });

export const sameCell = (a: Cell | undefined, b: Cell | undefined): boolean =>
  a?.column === b?.column && a?.row === b?.row;

export const holds = (region: Region, { column, row }: Cell): boolean =>
  column >= region.column &&
  column < region.column + region.columns &&
  row >= region.row &&
  row < region.row + region.rows;

export const nearestIn = ({ columns, rows }: Size, { column, row }: Cell): Cell => ({
  column: clamp(column, 0, columns - 1),
  row: clamp(row, 0, rows - 1),
});

export const shifted = (cell: Cell, by: Cell): Cell => ({
  column: cell.column + by.column,
  row: cell.row + by.row,
});

export const between = (a: Cell, b: Cell): Region => ({
  column: Math.min(a.column, b.column),
  row: Math.min(a.row, b.row),
  columns: Math.abs(a.column - b.column) + 1,
  rows: Math.abs(a.row - b.row) + 1,
});

/** Row by row. */
export const cellsIn = ({ column, row, columns, rows }: Region): Cell[] =>
  Array.from({ length: columns * rows }, (_, index) => ({
    column: column + (index % columns),
    row: row + Math.floor(index / columns),
  }));

export const STEPS = {
  left: { column: -1, row: 0 },
  right: { column: 1, row: 0 },
  up: { column: 0, row: -1 },
  down: { column: 0, row: 1 },
} as const;

const neighbours = (cell: Cell): Cell[] => Object.values(STEPS).map((step) => shifted(cell, step));

export function line(from: Cell, to: Cell): Cell[] {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  // Halves round away from the start, so that a line and its mirror image match.
  const part = (span: number, step: number): number =>
    Math.sign(span) * Math.round((Math.abs(span) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) =>
    shifted(from, { column: part(across, step), row: part(down, step) }),
  );
}

function shape(region: Region, solid: boolean, covers: (cell: Cell) => boolean): Cell[] {
  return cellsIn(region).filter((cell) => covers(cell) && (solid || !neighbours(cell).every(covers)));
}

export const rectangle = (region: Region, solid: boolean): Cell[] =>
  shape(region, solid, (cell) => holds(region, cell));

export function oval(region: Region, solid: boolean): Cell[] {
  // From -1 to 1. The two middle lines of an even span both count as 0, so that a thin oval reaches its ends.
  const share = (offset: number, span: number): number => {
    const fromMiddle = Math.abs(offset - (span - 1) / 2);
    return fromMiddle < 1 ? 0 : fromMiddle / (span / 2 - 0.1);
  };
  return shape(
    region,
    solid,
    ({ column, row }) =>
      Math.hypot(share(column - region.column, region.columns), share(row - region.row, region.rows)) <= 1,
  );
}

/** The cells that can be reached from `start` through `open` ones, never diagonally. */
export function flood(size: Size, start: Cell, open: (cell: Cell) => boolean): Cell[] {
  const found = new Map<number, Cell>();
  const visit = (cell: Cell): void => {
    if (holds(wholeOf(size), cell) && open(cell)) found.set(cell.row * size.columns + cell.column, cell);
  };
  visit(start);
  for (const cell of found.values()) neighbours(cell).forEach(visit);
  return [...found.values()];
}

export const SYMMETRIES = {
  off: { across: false, down: false },
  mirror: { across: true, down: false },
  flip: { across: false, down: true },
  four: { across: true, down: true },
} as const;

export type Symmetry = keyof typeof SYMMETRIES;

/** The cells with their mirror images. */
export function reflected({ columns, rows }: Size, symmetry: Symmetry, cells: readonly Cell[]): Cell[] {
  const { across, down } = SYMMETRIES[symmetry];
  return cells
    .flatMap((cell) => (across ? [cell, { ...cell, column: columns - 1 - cell.column }] : [cell]))
    .flatMap((cell) => (down ? [cell, { ...cell, row: rows - 1 - cell.row }] : [cell]));
}
