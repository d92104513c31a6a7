// Every game's levels are grids of tiles, so one text form, one checker and one editor serve them all.
import type { Box } from "./geometry.ts";
import type { Pen } from "./pen.ts";

export interface Level {
  name: string;
  author: string;
  /** One number for each of the format's settings. */
  settings: Record<string, number>;
  /** From the top. A cell is one character for each layer, side by side. */
  rows: string[];
}

export interface Tile {
  /** Never a space or a capital: files may lose the first and gain the second. */
  char: string;
  label: string;
  /** Where it may go, if not everywhere. */
  fits?(column: number, row: number): boolean;
  /** A level has just one, so the editor moves it rather than adding another. */
  single?: boolean;
}

export interface Layer {
  label: string;
  /** The first is what erasing leaves. */
  tiles: readonly Tile[];
}

export interface Problem {
  message: string;
  /** From 0. Absent for a problem with the whole level. */
  cell?: { column: number; row: number };
}

export interface LevelFormat {
  /** The id of the game. */
  game: string;
  /** What players call one: "maze". */
  noun: string;
  columns: number;
  rows: number;
  layers: readonly Layer[];
  /** Whole numbers, by a lower-case key. */
  settings: Readonly<Record<string, { label: string; min: number; max: number; default: number }>>;
  /** What makes a well-formed level unplayable. */
  check(level: Level): Problem[];
  /** The options, besides `custom`, that a player's level is played with. */
  options: Readonly<Record<string, string | number | boolean>>;
  /** `read` throws a Refusal for bytes that are not a whole, well-formed level. */
  binary?: {
    extension: string;
    magic: string;
    write(level: Level): Uint8Array<ArrayBuffer>;
    read(bytes: Uint8Array): Level;
  };
}

/** What the editor needs besides the format. It is kept out of a game's own bundle. */
export interface LevelArt {
  /** The part of the field that the grid covers. */
  area: Box;
  /** What a new level starts from. */
  blank(): Level;
  /** The levels that come with the game, to start from or to study. */
  builtIn(): Level[];
  /** The whole field, for any well-formed level, playable or not. It starts with `pen.backdrop`. */
  draw(pen: Pen, level: Level): void;
  /** One tile for the palette, about the origin and within 20 units of it. */
  drawTile(pen: Pen, layer: number, char: string): void;
}

export const LEVEL_LIMITS = {
  /** Characters in a name or an author. */
  name: 40,
  fileBytes: 64 * 1024,
} as const;

export const tileAt = (format: LevelFormat, level: Level, column: number, row: number, layer = 0): string =>
  level.rows[row]?.[column * format.layers.length + layer] ?? "";

/** Misplaced tiles, and then whatever the game itself objects to. */
export function problems(format: LevelFormat, level: Level): Problem[] {
  const misplaced: Problem[] = [];
  for (let row = 0; row < format.rows; row++) {
    for (let column = 0; column < format.columns; column++) {
      for (const [layer, { tiles }] of format.layers.entries()) {
        const char = tileAt(format, level, column, row, layer);
        const tile = tiles.find((known) => known.char === char);
        if (tile?.fits?.(column, row) === false)
          misplaced.push({ message: `${tile.label} cannot go here.`, cell: { column, row } });
      }
    }
  }
  return [...misplaced, ...format.check(level)];
}
