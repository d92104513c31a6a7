// Makes mazes. It starts from a full lattice of lanes and walls up mirrored pairs of links, one at a time,
// keeping only those that leave no dead end. A maze is therefore sound at every step.
import { pick, type Random, whole } from "../../../core/random.ts";
import { cellOf, CELLS, columnOf, COLUMNS, DIRECTIONS, neighbour, rowOf, ROWS } from "./grid.ts";
import { TILE } from "./maze.ts";

const MIDDLE = COLUMNS >> 1;
/** The lane round the jail, on the left half. */
const RING = { left: 7, top: 7, bottom: 11 } as const;
/** In cells. Longer walls make long lanes with no way out. */
const LONGEST_WALL = 9;
/** How many links may join the outer wall, on each half. */
const SPURS = 3;

const inRing = (column: number, row: number, inset: number): boolean =>
  column >= RING.left + inset && row >= RING.top + inset && row <= RING.bottom - inset;

function latticeTile(column: number, row: number): string {
  if (inRing(column, row, 2)) return TILE.jail;
  if (inRing(column, row, 1)) return column === MIDDLE && row === RING.top + 1 ? TILE.door : TILE.wall;
  if (inRing(column, row, 0)) return column === MIDDLE && row === RING.bottom ? TILE.start : TILE.lane;
  const edge = column === 0 || row === 0 || row === ROWS - 1;
  return edge || (column % 2 === 0 && row % 2 === 0) ? TILE.wall : TILE.pellet;
}

const around = (cell: number): number[] => DIRECTIONS.map((way) => neighbour(cell, way));

/** The wall that `cell` is part of. */
function wallOf(tiles: string[], cell: number): Set<number> {
  const wall = new Set([cell]);
  for (const part of wall) for (const next of around(part)) if (tiles[next] === TILE.wall) wall.add(next);
  return wall;
}

export function generateMaze(random: Random): string {
  const tiles = Array.from({ length: CELLS }, (_, cell) =>
    latticeTile(Math.min(columnOf(cell), COLUMNS - 1 - columnOf(cell)), rowOf(cell)),
  );
  const put = (column: number, row: number, tile: string): void => {
    tiles[cellOf(column, row)] = tiles[cellOf(COLUMNS - 1 - column, row)] = tile;
  };
  const isWall = (cell: number): boolean => tiles[cell] === TILE.wall;

  const links = [...tiles.keys()].filter(
    (cell) => tiles[cell] === TILE.pellet && columnOf(cell) <= MIDDLE && (columnOf(cell) + rowOf(cell)) % 2,
  );
  let spurs = 0;
  while (links.length > 0) {
    const link = links.splice(whole(random, 0, links.length - 1), 1)[0]!;
    const ends = around(link).filter((cell) => !isWall(cell));
    const [first, second] = around(link)
      .filter(isWall)
      .map((cell) => wallOf(tiles, cell));
    const shorter = Math.min(first!.size, second!.size);
    const spur = first!.has(0) || second!.has(0);
    const fits = spur ? spurs < SPURS && shorter <= 3 : first!.size + second!.size < LONGEST_WALL;
    if (!fits || ends.some((cell) => around(cell).filter(isWall).length > 1)) continue;
    // Lanes are cut in two only by a wall that meets itself, here or through its mirror image.
    if (first!.intersection(second!).size > 0) continue;
    const crossesMiddle = (wall: Set<number>): boolean => [...wall].some((cell) => columnOf(cell) === MIDDLE);
    if (columnOf(link) !== MIDDLE && crossesMiddle(first!) && crossesMiddle(second!)) continue;
    put(columnOf(link), rowOf(link), TILE.wall);
    if (spur) spurs++;
  }

  for (const row of pick(random, [[9], [5, 13], [7], [3, 15], [11]])) put(0, row, TILE.lane);
  for (const column of pick(random, [[], [5], [7], [9]])) {
    put(column, 0, TILE.lane);
    put(column, ROWS - 1, TILE.lane);
  }
  put(pick(random, [1, 3]), pick(random, [1, 3]), TILE.pill);
  put(pick(random, [1, 3]), pick(random, [15, 17]), TILE.pill);
  put(pick(random, [7, 9]), pick(random, [3, 15]), TILE.pill);
  return tiles.join("");
}
