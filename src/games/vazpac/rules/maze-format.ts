import type { Level, LevelFormat, Problem } from "../../../core/level.ts";
import { cellOf, columnOf, COLUMNS, DIRECTIONS, neighbour, rowOf, ROWS } from "./grid.ts";
import { cellsWith, FAR, isLane, mazeOf, TILE } from "./maze.ts";
import { HUES, MOST_PILLS } from "./tuning.ts";

const MIDDLE = cellOf(COLUMNS >> 1, ROWS >> 1);

const inside = (column: number, row: number): boolean =>
  column > 0 && column < COLUMNS - 1 && row > 0 && row < ROWS - 1;

/** Each cell of an edge, with the one that a tunnel from it would come out in. */
const TUNNEL_ENDS = [
  ...Array.from({ length: ROWS }, (_, row) => [cellOf(0, row), cellOf(COLUMNS - 1, row)] as const),
  ...Array.from({ length: COLUMNS }, (_, column) => [cellOf(column, 0), cellOf(column, ROWS - 1)] as const),
].flatMap(([a, b]) => [[a, b] as const, [b, a] as const]);

function check(level: Level): Problem[] {
  const tiles = level.rows.join("");
  const maze = mazeOf(tiles);
  const found: Problem[] = [];
  const report = (message: string, cells: number[]): void => {
    for (const cell of cells) found.push({ message, cell: { column: columnOf(cell), row: rowOf(cell) } });
  };
  const starts = cellsWith(tiles, TILE.start);
  const edible = cellsWith(tiles, TILE.pellet, TILE.pill);

  // What is missing has no place of its own, so point at the middle, where it usually goes.
  if (starts.length === 0) report(`There is no start (${TILE.start}) for Vaz.`, [MIDDLE]);
  if (maze.jail.length === 0) report(`There is no jail (${TILE.jail}) for the ghosts.`, [MIDDLE]);
  if (edible.length === 0) report(`There are no pellets (${TILE.pellet}) to eat.`, [MIDDLE]);
  report("A maze has only one start.", starts.slice(1));
  report(`A maze has at most ${MOST_PILLS} pills.`, cellsWith(tiles, TILE.pill).slice(MOST_PILLS));
  report(
    "This tunnel has no other end.",
    TUNNEL_ENDS.filter(([near, far]) => isLane(tiles[near]) && !isLane(tiles[far])).map(([near]) => near),
  );
  report(
    `The jail is open here. Close it with a wall or a door (${TILE.door}).`,
    maze.jail.filter((cell) => DIRECTIONS.some((way) => isLane(tiles[neighbour(cell, way)]))),
  );
  if (starts.length > 0) {
    report(
      "Vaz cannot reach this pellet.",
      edible.filter((cell) => maze.stepsToLanes[cell] !== 0),
    );
    report(
      `No door (${TILE.door}) leads from this jail to Vaz.`,
      maze.jail.filter((cell) => maze.stepsToLanes[cell] === FAR).slice(0, 1),
    );
  }
  return found;
}

export const mazeFormat: LevelFormat = {
  game: "vazpac",
  noun: "maze",
  columns: COLUMNS,
  rows: ROWS,
  layers: [
    {
      label: "Maze",
      tiles: [
        { char: TILE.lane, label: "Empty lane" },
        { char: TILE.wall, label: "Wall" },
        { char: TILE.pellet, label: "Pellet" },
        { char: TILE.pill, label: "Pill" },
        { char: TILE.start, label: "Start", single: true },
        { char: TILE.jail, label: "Jail", fits: inside },
        { char: TILE.door, label: "Jail door", fits: inside },
      ],
    },
  ],
  settings: { colour: { label: "Wall colour", min: 1, max: HUES.all, default: 1 } },
  check,
  options: { mode: "remix" },
};
