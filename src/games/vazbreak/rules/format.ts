import type { Level, LevelFormat, Problem } from "../../../core/level.ts";
import { BLOCKS, EMPTY, isTarget, KEY, LOCK, STEEL } from "./block-kinds.ts";
import { GRID } from "./tuning.ts";

/** The cells that a ball can get to from below, going round the `barriers` and through all else. */
function reachable(rows: string[], barriers: string): (column: number, row: number) => boolean {
  const seen = new Set<number>();
  const id = (column: number, row: number): number => row * GRID.columns + column;
  const visit = (column: number, row: number): void => {
    // Rows -1 and GRID.rows are the open lanes above and below the grid.
    if (column < 0 || column >= GRID.columns || row < -1 || row > GRID.rows) return;
    if (seen.has(id(column, row)) || barriers.includes(rows[row]?.[column] ?? EMPTY)) return;
    seen.add(id(column, row));
    for (const side of [-1, 1]) {
      visit(column + side, row);
      visit(column, row + side);
    }
  };
  visit(0, GRID.rows);
  return (column, row) => seen.has(id(column, row));
}

function check({ rows }: Level): Problem[] {
  const tiles = rows.join("");
  if (!tiles.split("").some(isTarget))
    return [{ message: "Add a block to break. Steel and vines do not count." }];
  const whileLocked = reachable(rows, STEEL + LOCK);
  const onceOpen = reachable(rows, STEEL);
  const fault = (tile: string, column: number, row: number): string | false =>
    (isTarget(tile) && !onceOpen(column, row) && "Steel shuts this block in.") ||
    (tile === KEY && !whileLocked(column, row) && "This key is locked in.") ||
    (tile === LOCK && !tiles.includes(KEY) && "This lock needs a key.") ||
    (tile === "[" && rows[row]!.includes("]") && "Sliders in one row must go the same way.");
  return rows.flatMap((line, row) =>
    line.split("").flatMap((tile, column) => {
      const message = fault(tile, column, row);
      return message ? [{ message, cell: { column, row } }] : [];
    }),
  );
}

export const format: LevelFormat = {
  game: "vazbreak",
  noun: "wall",
  columns: GRID.columns,
  rows: GRID.rows,
  layers: [
    {
      label: "Blocks",
      tiles: [
        { char: EMPTY, label: "Empty" },
        ...Object.entries(BLOCKS)
          .filter(([char]) => char === char.toLowerCase())
          // An object lists its digits first, but the colours should lead, and be the first brush.
          .toSorted(([, a], [, b]) => Number(a.pace === undefined) - Number(b.pace === undefined))
          .map(([char, { label }]) => ({ char, label })),
      ],
    },
  ],
  settings: { drops: { label: "Coloured blocks that drop a pick-up (%)", min: 0, max: 50, default: 14 } },
  check,
  options: { mode: "remix" },
};
