// The maze as it is painted: walls traced into rounded outlines, the jail, and the pellets.
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import {
  AREA,
  CELL,
  cellOf,
  centreOf,
  clockwise,
  columnOf,
  COLUMNS,
  type Direction,
  DIRECTIONS,
  DX,
  DY,
  opposite,
  rowOf,
  ROWS,
} from "../rules/grid.ts";
import { cellsWith, TILE } from "../rules/maze.ts";

/** By a maze's `colour`, from 1: the outline, then the body from top to bottom. */
const HUES = [
  [COLOUR.blue, "#14307a", "#0c1848"],
  [COLOUR.green, "#0d5040", "#082c2c"],
  [COLOUR.red, "#5c1230", "#320a24"],
  [COLOUR.violet, "#38217c", "#1e1248"],
  [COLOUR.cyan, "#0c4a62", "#082740"],
  [COLOUR.orange, "#5a2c10", "#321614"],
  ["#ff7ad9", "#5c1a5a", "#300f3c"],
] as const;

export const PELLET_COLOUR = "#ffeab0";
const HALF_WALL = 7;
const LIT = 1.25;

/** SVG path data round every wall. Corners and end caps come from each cell's neighbours. */
export function traceWalls(tiles: string, half = HALF_WALL): string {
  const isWall = (column: number, row: number): boolean =>
    column >= 0 && column < COLUMNS && row >= 0 && row < ROWS && tiles[cellOf(column, row)] === TILE.wall;
  const traced = new Set<number>();
  let data = "";

  /** Walks clockwise with a hand on the wall. `side` is the face of the cell being passed. */
  function walkRound(column: number, row: number, side: Direction): void {
    let command = "M";
    while (!traced.has(4 * cellOf(column, row) + side)) {
      traced.add(4 * cellOf(column, row) + side);
      const heading = clockwise(side);
      const outer = !isWall(column + DX[heading], row + DY[heading]);
      if (!outer) [column, row] = [column + DX[heading], row + DY[heading]];
      if (!outer && !isWall(column + DX[side], row + DY[side])) continue;

      const centre = centreOf(cellOf(column, row));
      const reach = outer ? half : -half;
      const x = centre.x + half * DX[side] + reach * DX[heading];
      const y = centre.y + half * DY[side] + reach * DY[heading];
      const turn = outer ? opposite(side) : side;
      data += `${command}${x - half * DX[heading]} ${y - half * DY[heading]}`;
      data += `a${half} ${half} 0 0 ${Number(outer)} `;
      data += `${half * (DX[heading] + DX[turn])} ${half * (DY[heading] + DY[turn])}`;
      command = "L";
      if (!outer) [column, row] = [column + DX[side], row + DY[side]];
      side = outer ? heading : opposite(heading);
    }
    if (command === "L") data += "Z";
  }

  for (const cell of cellsWith(tiles, TILE.wall)) {
    const [column, row] = [columnOf(cell), rowOf(cell)];
    for (const side of DIRECTIONS)
      if (!isWall(column + DX[side], row + DY[side])) walkRound(column, row, side);
  }
  return data;
}

function drawJailFloor(pen: Pen, x: number, y: number): void {
  pen.rect(x - CELL / 2, y - 20, CELL, 40, { fill: COLOUR.violet, alpha: 0.08 });
  for (const bar of [-10, 0, 10])
    pen.line(x + bar, y - 18, x + bar, y + 18, { stroke: COLOUR.dim, alpha: 0.2 });
}

export function drawDoor(pen: Pen, x: number, y: number, upright = false): void {
  pen.at(x, y, upright ? Math.PI / 2 : 0, () =>
    pen.path("M-20-4H20M-20 4H20M-12-4V4M-4-4V4M4-4V4M12-4V4", { stroke: "#ffb3d9", width: 1.5, glow: 1 }),
  );
}

const SCALES = "M0 4q7.5 13 15 0q7.5 13 15 0M0 25.5q4 0 7.5-6.5q7.5 13 15 0q3.5 6.5 7.5 6.5";

/** Between any four cells of wall, so that thick walls are not blank. */
function drawScales(pen: Pen, tiles: string, stroke: string): void {
  for (const cell of cellsWith(tiles, TILE.wall)) {
    const thick = [1, COLUMNS, COLUMNS + 1].every((step) => tiles[cell + step] === TILE.wall);
    if (!thick || columnOf(cell) === COLUMNS - 1) continue;
    const { x, y } = centreOf(cell);
    pen.at(x, y, 0, () => pen.path(SCALES, { stroke, width: 1.2, alpha: 0.28 }));
  }
}

export function drawWalls(pen: Pen, tiles: string, hue: number): void {
  const [line, top, bottom] = HUES[hue - 1]!;
  pen.light(400, 285, 520, top, 0.42);
  for (const { x, y } of cellsWith(tiles, TILE.jail).map(centreOf)) drawJailFloor(pen, x, y);
  for (const cell of cellsWith(tiles, TILE.door)) {
    const { x, y } = centreOf(cell);
    drawDoor(pen, x, y, tiles[cell - COLUMNS] === TILE.wall);
  }
  const outline = traceWalls(tiles);
  pen.path(outline, { fill: { colours: [top, bottom], along: [0, 0, 0, AREA.height] } });
  if (!pen.contrast) {
    drawScales(pen, tiles, line);
    // Light on the upper edges: a thinner wall, let down until its lower edge hides under the outline.
    pen.at(0, LIT, 0, () =>
      pen.path(traceWalls(tiles, HALF_WALL - LIT), { stroke: line, width: 2 * LIT, alpha: 0.3 }),
    );
  }
  pen.path(outline, { stroke: line, glow: 1 });
}

export function drawPellet(pen: Pen, x: number, y: number): void {
  pen.sprite("pellet", x, y, 7, () => {
    pen.light(0, 0, 7, COLOUR.gold, 0.45);
    pen.circle(0, 0, 2.6, { fill: PELLET_COLOUR });
  });
}

export function drawPellets(pen: Pen, pellets: string): void {
  for (const { x, y } of cellsWith(pellets, TILE.pellet).map(centreOf)) drawPellet(pen, x, y);
}

const PILL_FRAMES = 12;

/** A pearl that swells in its halo, about once a second. */
export function drawPill(pen: Pen, x: number, y: number, tick: number): void {
  const frame = pen.calm ? 3 : Math.floor(tick / 5) % PILL_FRAMES;
  pen.sprite(`pill ${frame}`, x, y, 22, () => {
    const swell = Math.sin((Math.PI * frame) / PILL_FRAMES);
    pen.light(0, 0, 17 + 5 * swell, COLOUR.gold, 0.8);
    pen.circle(0, 0, 7 + 1.5 * swell, {
      fill: { colours: ["#ffffff", "#fff3cf", "#ffb86b"], along: [-2, -3, 12] },
    });
    pen.circle(0, 0, 11 + 2 * swell, { stroke: COLOUR.gold, width: 1.5, alpha: 0.9 - 0.5 * swell });
  });
}

export function drawPills(pen: Pen, pellets: string, tick: number): void {
  for (let cell = pellets.indexOf(TILE.pill); cell >= 0; cell = pellets.indexOf(TILE.pill, cell + 1)) {
    const { x, y } = centreOf(cell);
    drawPill(pen, x, y, tick);
  }
}
