// What follows from a maze's tiles: who can go where, and how far it is.
import { CELLS, type Direction, DIRECTIONS, neighbour, opposite } from "./grid.ts";

export const TILE = {
  lane: "_",
  wall: "#",
  pellet: ".",
  pill: "o",
  start: "v",
  jail: "j",
  door: "=",
} as const;

/** The steps to a cell that cannot be reached. */
export const FAR = 0xffff;

/** By cell, the directions that lead out of it. */
type Exits = readonly (readonly Direction[])[];

export interface Maze {
  start: number;
  /** The cells that Vaz can reach. */
  lanes: number[];
  jail: number[];
  /** For Vaz, food and ghosts at large. */
  exits: Exits;
  /** With the jail and its door too. */
  ghostExits: Exits;
  stepsToJail: Uint16Array;
  stepsToLanes: Uint16Array;
  /** By cell, the steps along lanes to `goal`. */
  stepsTo(goal: number): Uint16Array;
}

export const isLane = (tile: string | undefined): boolean =>
  tile !== TILE.wall && tile !== TILE.jail && tile !== TILE.door;

const ALL_CELLS = Array.from({ length: CELLS }, (_, cell) => cell);

export const cellsWith = (tiles: string, ...wanted: string[]): number[] =>
  ALL_CELLS.filter((cell) => wanted.includes(tiles[cell]!));

const exitsAmong = (open: (cell: number) => boolean): Exits =>
  ALL_CELLS.map((cell) => DIRECTIONS.filter((way) => open(cell) && open(neighbour(cell, way))));

function flood(exits: Exits, goals: readonly number[]): Uint16Array {
  const steps = new Uint16Array(CELLS).fill(FAR);
  const queue = [...goals];
  for (const goal of goals) steps[goal] = 0;
  for (const cell of queue) {
    for (const way of exits[cell]!) {
      const next = neighbour(cell, way);
      if (steps[next] !== FAR) continue;
      steps[next] = steps[cell]! + 1;
      queue.push(next);
    }
  }
  return steps;
}

function survey(tiles: string): Maze {
  const exits = exitsAmong((cell) => isLane(tiles[cell]));
  const ghostExits = exitsAmong((cell) => tiles[cell] !== TILE.wall);
  const fromStart = flood(exits, cellsWith(tiles, TILE.start));
  const lanes = ALL_CELLS.filter((cell) => fromStart[cell] !== FAR);
  const jail = cellsWith(tiles, TILE.jail);
  const tables: Uint16Array[] = [];
  return {
    start: tiles.indexOf(TILE.start),
    lanes,
    jail,
    exits,
    ghostExits,
    stepsToJail: flood(ghostExits, jail),
    stepsToLanes: flood(ghostExits, lanes),
    stepsTo: (goal) => (tables[goal] ??= flood(exits, [goal])),
  };
}

const MAZES_KEPT = 16;
const surveyed = new Map<string, Maze>();

/** `tiles` is a maze's rows, joined. */
export function mazeOf(tiles: string): Maze {
  let maze = surveyed.get(tiles);
  if (!maze) {
    if (surveyed.size === MAZES_KEPT) surveyed.clear();
    surveyed.set(tiles, (maze = survey(tiles)));
  }
  return maze;
}

/** The ways on from a cell. Back is one of them only in a dead end. */
export function onward(ways: readonly Direction[], heading: Direction): readonly Direction[] {
  return ways.length > 1 ? ways.filter((way) => way !== opposite(heading)) : ways;
}

/** The way out of `cell` whose next cell costs least. */
export function cheapest(
  cell: number,
  ways: readonly Direction[],
  cost: (next: number) => number,
): Direction {
  return ways.reduce((best, way) => (cost(neighbour(cell, way)) < cost(neighbour(cell, best)) ? way : best));
}
