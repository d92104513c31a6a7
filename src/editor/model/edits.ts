// Changes to a level. Each returns a new one and leaves the old one as it was, for undo to go back to.
import { type Level, LEVEL_LIMITS, type LevelFormat, type Tile, tileAt } from "../../core/level.ts";
import {
  between,
  type Cell,
  cellsIn,
  flood,
  holds,
  type Region,
  shifted,
  type Size,
  wholeOf,
} from "./cells.ts";

export interface Brush {
  layer: number;
  tile: Tile;
}

/** Part of a level, lifted out: row by row, each cell with a character for each layer. */
export interface Piece extends Size {
  cells: readonly string[];
}

export const eraserOf = (format: LevelFormat, layer: number): Brush => ({
  layer,
  tile: format.layers[layer]!.tiles[0]!,
});

const emptyCell = ({ layers }: LevelFormat): string => layers.map(({ tiles }) => tiles[0]!.char).join("");

const cellAt = ({ layers }: LevelFormat, { rows }: Level, { column, row }: Cell): string =>
  rows[row]!.slice(column * layers.length, (column + 1) * layers.length);

function brushFor({ layers }: LevelFormat, layer: number, char: string): Brush {
  return { layer, tile: layers[layer]!.tiles.find((tile) => tile.char === char)! };
}

/** What is in a cell, from the bottom layer up. An empty cell has only the eraser. */
export function brushesAt(format: LevelFormat, level: Level, cell: Cell): Brush[] {
  const found = format.layers
    .map((_, layer) => brushFor(format, layer, tileAt(format, level, cell.column, cell.row, layer)))
    .filter(({ layer, tile }) => tile !== eraserOf(format, layer).tile);
  return found.length > 0 ? found : [eraserOf(format, 0)];
}

export const fits = (format: LevelFormat, tile: Tile, cell: Cell): boolean =>
  holds(wholeOf(format), cell) && tile.fits?.(cell.column, cell.row) !== false;

/** Paints the cells where the tile fits. Erasing a layer also erases what lies on top of it. */
export function paint(format: LevelFormat, level: Level, brush: Brush, cells: readonly Cell[]): Level {
  const { layer, tile } = brush;
  const targets = cells.filter((cell) => fits(format, tile, cell));
  if (targets.length === 0) return level;

  const empty = emptyCell(format);
  const rows = [...level.rows];
  const write = ({ column, row }: Cell, chars: string): void => {
    const at = column * empty.length + layer;
    rows[row] = rows[row]!.slice(0, at) + chars + rows[row]!.slice(at + chars.length);
  };
  if (tile.single) {
    for (const cell of cellsIn(wholeOf(format)))
      if (cellAt(format, level, cell)[layer] === tile.char) write(cell, empty[layer]!);
    write(targets.at(-1)!, tile.char);
  } else for (const cell of targets) write(cell, tile.char === empty[layer] ? empty.slice(layer) : tile.char);
  return { ...level, rows };
}

/** The cells that a fill from `start` covers: those joined to it that match it, up to the brush's layer. */
export function patchAt(format: LevelFormat, level: Level, { layer, tile }: Brush, start: Cell): Cell[] {
  const look = (cell: Cell): string => cellAt(format, level, cell).slice(0, layer + 1);
  return flood(format, start, (cell) => look(cell) === look(start) && fits(format, tile, cell));
}

/** The smallest region that holds every cell that differs. With no such cell, it is the first cell. */
export function changedRegion(format: LevelFormat, a: Level, b: Level): Region {
  const cells = cellsIn(wholeOf(format)).filter(
    (cell) => cellAt(format, a, cell) !== cellAt(format, b, cell),
  );
  const corner = (extreme: (...values: number[]) => number): Cell => ({
    column: extreme(...cells.map(({ column }) => column)),
    row: extreme(...cells.map(({ row }) => row)),
  });
  return cells.length > 0 ? between(corner(Math.min), corner(Math.max)) : wholeOf({ columns: 1, rows: 1 });
}

export const pieceOf = (format: LevelFormat, level: Level, region: Region): Piece => ({
  columns: region.columns,
  rows: region.rows,
  cells: cellsIn(region).map((cell) => cellAt(format, level, cell)),
});

export const cleared = (format: LevelFormat, level: Level, region: Region): Level =>
  paint(format, level, eraserOf(format, 0), cellsIn(region));

export function flipped(piece: Piece, way: "across" | "down"): Piece {
  const { columns, rows } = piece;
  const source = ({ column, row }: Cell): number =>
    way === "across" ? row * columns + columns - 1 - column : (rows - 1 - row) * columns + column;
  return { columns, rows, cells: cellsIn(wholeOf(piece)).map((cell) => piece.cells[source(cell)]!) };
}

/** Lays a piece down with its top left at `corner`. Its empty cells, and any that do not fit, change nothing. */
export function stamp(format: LevelFormat, level: Level, piece: Piece, corner: Cell): Level {
  return cellsIn(wholeOf(piece)).reduce((result, offset, index) => {
    const cell = shifted(corner, offset);
    const chars = piece.cells[index]!;
    const brushes = format.layers.map((_, layer) => brushFor(format, layer, chars[layer]!));
    if (chars === emptyCell(format) || !brushes.every(({ tile }) => fits(format, tile, cell))) return result;
    return brushes.reduce((painted, brush) => paint(format, painted, brush, [cell]), result);
  }, level);
}

/** A name or an author as a level file can hold it: on one line, and not too long. */
export function tidyName(text: string): string {
  const plain = text.normalize().slice(0, LEVEL_LIMITS.name).toWellFormed();
  return plain.replace(/[\p{Cc}\p{Zl}\p{Zp}\uFFFD]/gu, " ").trim();
}
