import type { Level, LevelFormat, Problem, Tile } from "../../../core/level.ts";
import {
  blocksIn,
  CELLS,
  columnOf,
  EMPTY,
  HARD,
  holdsBlock,
  isBlock,
  isSection,
  type ItemKind,
  ITEMS,
  rowOf,
  SIDE,
  SOFT,
  SPIKES,
} from "./grid.ts";
import { layoutOf, SERVE } from "./layout.ts";
import { MAGIC, readLevel, writeLevel } from "./level-file.ts";

export const ITEM_NAMES: Record<ItemKind, string> = {
  multiball: "Multiball",
  wide: "Wide",
  slow: "Slow",
  fire: "Fireball",
  catch: "Catch",
  guard: "Guard",
  blast: "Blast",
  pulse: "Pulse",
  extra: "Extra ball",
  narrow: "Narrow",
  rush: "Rush",
};

const HUES = ["cyan", "blue", "violet", "pink", "yellow", "green"];

const blockTiles = (kind: string, chars: string): Tile[] =>
  HUES.map((hue, index) => ({ char: chars[index]!, label: `${kind} ${hue} block`, fits: holdsBlock }));

function check(level: Level): Problem[] {
  const { cells, loot } = layoutOf(level);
  const loose = CELLS.filter((cell) => loot[cell] !== EMPTY && !isBlock(cells[cell]!)).map((cell) => ({
    message: "An item needs a block to hold it.",
    cell: { column: columnOf(cell), row: rowOf(cell) },
  }));
  return blocksIn(cells).length > 0 ? loose : [{ message: "A level needs at least one block." }, ...loose];
}

export const levelFormat: LevelFormat = {
  game: "breach",
  noun: "level",
  columns: SIDE,
  rows: SIDE,
  layers: [
    {
      label: "Blocks and walls",
      tiles: [
        { char: EMPTY, label: "Empty, or safe wall" },
        ...blockTiles("Soft", SOFT),
        ...blockTiles("Hard", HARD),
        { char: SPIKES, label: "Spiky wall", fits: isSection },
      ],
    },
    {
      label: "Items",
      tiles: [
        { char: EMPTY, label: "No item" },
        ...Object.entries(ITEMS).map(([char, kind]) => ({ char, label: ITEM_NAMES[kind], fits: holdsBlock })),
      ],
    },
  ],
  settings: { serve: SERVE },
  check,
  options: { mode: "classic" },
  binary: { extension: ".breach", magic: MAGIC, write: writeLevel, read: readLevel },
};
