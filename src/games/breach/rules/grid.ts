// The field as cells, numbered along each row from the top left. The border cells are the wall's sections.
import { type Box, clamp, length, type Point } from "../../../core/geometry.ts";
import { CENTRE, FIELD } from "./tuning.ts";

/** Columns and rows alike. It is odd, so that a picture can have a middle. */
export const SIDE = 25;
export const LAST = SIDE - 1;
export const CELL = { width: FIELD.width / SIDE, height: FIELD.height / SIDE } as const;
export const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);

export const EMPTY = ".";
export const SPIKES = "x";
/** Each kind of block comes in six colours, which change nothing but its look. */
export const SOFT = "cbvpyg";
export const HARD = "123456";

/** By the character that stands for each in a level, and in the order of their numbers in a file. */
export const ITEMS = {
  m: "multiball",
  w: "wide",
  s: "slow",
  f: "fire",
  c: "catch",
  g: "guard",
  b: "blast",
  p: "pulse",
  e: "extra",
  n: "narrow",
  r: "rush",
} as const;

export type ItemKind = (typeof ITEMS)[keyof typeof ITEMS];

export const ITEM_CHARS = Object.keys(ITEMS).join("");
export const itemOf = (char: string): ItemKind | undefined => ITEMS[char as keyof typeof ITEMS];

export const isBlock = (char: string): boolean => char !== EMPTY && char !== SPIKES;
export const isHard = (char: string): boolean => HARD.includes(char);

export const columnOf = (cell: number): number => cell % SIDE;
export const rowOf = (cell: number): number => Math.floor(cell / SIDE);

export const BOXES: readonly Box[] = CELLS.map((cell) => ({
  x: columnOf(cell) * CELL.width,
  y: rowOf(cell) * CELL.height,
  ...CELL,
}));

export const middleOf = (cell: number): Point => ({
  x: (columnOf(cell) + 0.5) * CELL.width,
  y: (rowOf(cell) + 0.5) * CELL.height,
});

export const blocksIn = (cells: string): number[] => CELLS.filter((cell) => isBlock(cells[cell]!));

/** The nearest column or row that is inside the walls. */
export const innerColumn = (x: number): number => clamp(Math.floor(x / CELL.width), 1, LAST - 1);
export const innerRow = (y: number): number => clamp(Math.floor(y / CELL.height), 1, LAST - 1);

const onBorder = (line: number): boolean => line === 0 || line === LAST;

export const isInside = (column: number, row: number): boolean => !onBorder(column) && !onBorder(row);

/** The corners belong to no side. */
export const isSection = (column: number, row: number): boolean => onBorder(column) !== onBorder(row);

export const SECTIONS = CELLS.filter((cell) => isSection(columnOf(cell), rowOf(cell)));

export function holdsBlock(column: number, row: number): boolean {
  const { x, y, width, height } = BOXES[row * SIDE + column]!;
  const gap = length(clamp(CENTRE.x, x, x + width) - CENTRE.x, clamp(CENTRE.y, y, y + height) - CENTRE.y);
  return isInside(column, row) && gap >= FIELD.clearing;
}
