import type { Level } from "../../../core/level.ts";
import { degrees } from "../../../core/trig.ts";
import { CELLS, SIDE } from "./grid.ts";

/** A level's two layers, each as one character a cell. */
export interface Layout {
  /** Blocks, and spikes round the border. */
  cells: string;
  /** The item that each block holds. */
  loot: string;
}

/** In degrees, clockwise from straight up. */
export const SERVE = { label: "Serve angle", min: 0, max: 359, default: 0 } as const;

export function layoutOf({ rows }: Level): Layout {
  const pairs = rows.join("");
  const layer = (index: number): string => CELLS.map((cell) => pairs[2 * cell + index]).join("");
  return { cells: layer(0), loot: layer(1) };
}

export function rowsOf(cells: ArrayLike<string>, loot: ArrayLike<string>): string[] {
  const pairs = CELLS.map((cell) => cells[cell]! + loot[cell]!);
  return Array.from({ length: SIDE }, (_, row) => pairs.slice(row * SIDE, (row + 1) * SIDE).join(""));
}

/** Where the paddle faces when a level opens. */
export const serveAngle = ({ settings }: Level): number => degrees((settings.serve ?? SERVE.default) - 90);
