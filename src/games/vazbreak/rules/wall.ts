// The grid of blocks: where each one is, and how the sliders move.
import type { Point } from "../../../core/geometry.ts";
import type { Level } from "../../../core/level.ts";
import { withTile } from "../../../core/tiles.ts";
import { BLOCKS, EMPTY, isTarget } from "./block-kinds.ts";
import type { Wall } from "./state.ts";
import { BLOCK, GRID } from "./tuning.ts";

export const CLASSIC_WALL: Level = {
  name: "",
  author: "PhilVaz",
  settings: { drops: 0 },
  rows: "....rrrbbbggg.....".split("").map((tile) => tile.repeat(GRID.columns)),
};

/** The cells whose tiles pass a test. */
export function cellsWith(cells: string, test: (tile: string) => unknown): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell] !== EMPTY && test(cells[cell]!)) found.push(cell);
  return found;
}

export function buildWall({ name, rows, settings }: Level): Wall {
  const cells = rows.join("");
  const drift = /[[\]]/.test(cells) ? 1 : 0;
  return { name, cells, left: cellsWith(cells, isTarget).length, drops: settings.drops!, shift: 0, drift };
}

export const rowOf = (cell: number): number => Math.floor(cell / GRID.columns);

export const centreOf = (wall: Wall, cell: number): Point => ({
  x:
    GRID.x +
    (cell % GRID.columns) * GRID.across +
    BLOCK.width / 2 +
    wall.shift * (BLOCKS[wall.cells[cell]!]?.slides ?? 0),
  y: GRID.y + rowOf(cell) * GRID.down + BLOCK.height / 2,
});

export function setTile(wall: Wall, cell: number, tile: string): void {
  wall.cells = withTile(wall.cells, cell, tile);
}

function canSlide({ cells, shift }: Wall, drift: number): boolean {
  for (const tile of "[]") {
    const columns = (shift / GRID.across + drift) * BLOCKS[tile]!.slides!;
    for (let cell = cells.indexOf(tile); cell >= 0; cell = cells.indexOf(tile, cell + 1)) {
      const ahead = cells[cell + columns];
      if (rowOf(cell + columns) !== rowOf(cell) || (ahead !== EMPTY && ahead !== tile)) return false;
    }
  }
  return true;
}

/** The sliders move as one, a px a tick, and all turn round when any of them meets something. */
export function slide(wall: Wall): void {
  if (wall.drift === 0) return;
  if (wall.shift % GRID.across === 0 && !canSlide(wall, wall.drift)) wall.drift *= -1;
  else wall.shift += wall.drift;
}
