import type { LevelArt } from "../../core/level.ts";
import { COLOUR } from "../../core/palette.ts";
import type { Pen } from "../../core/pen.ts";
import { AREA, centreOf, COLUMNS, LEFT, ROWS } from "./rules/grid.ts";
import { cellsWith, isLane, TILE } from "./rules/maze.ts";
import { CLASSIC_MAZES, mazeFrom, REMIX_MAZES } from "./rules/mazes.ts";
import { drawGhost } from "./view/ghosts.ts";
import { drawVaz } from "./view/vaz.ts";
import { drawDoor, drawPellet, drawPellets, drawPill, drawPills, drawWalls } from "./view/walls.ts";

/** A walled field of pellets, with the jail and the start in the middle. */
const BLANK_MIDDLE = ["_________", "_###=###_", "_#jjjjj#_", "_#######_", "____v____"];

/** Vaz, a ghost and a door are each wider than a cell, and than a swatch. */
const SWATCH_SCALE = 0.78;

function blankRow(row: number): string {
  if (row === 0 || row === ROWS - 1) return TILE.wall.repeat(COLUMNS);
  const middle = BLANK_MIDDLE[row - (ROWS - BLANK_MIDDLE.length) / 2] ?? "";
  const side = TILE.pellet.repeat((COLUMNS - 2 - middle.length) >> 1);
  return TILE.wall + side + (middle || TILE.pellet) + side + TILE.wall;
}

const drawStart = (pen: Pen, x: number, y: number): void =>
  drawVaz(pen, x, y, LEFT, { seat: 0, mouth: 2, eye: "open" });

export const art: LevelArt = {
  area: AREA,
  blank: () => ({
    name: "",
    author: "",
    settings: { colour: 1 },
    rows: Array.from({ length: ROWS }, (_, row) => blankRow(row)),
  }),
  builtIn: () => structuredClone([...CLASSIC_MAZES, ...REMIX_MAZES]),
  draw(pen, level) {
    const { tiles, hue } = mazeFrom(level);
    // Walls are slow to paint, so they are kept while only the lanes change.
    const walls = Array.from(tiles, (tile) => (isLane(tile) ? TILE.lane : tile)).join("");
    pen.backdrop(hue + walls, () => drawWalls(pen, walls, hue), {
      key: tiles,
      paint: () => drawPellets(pen, tiles),
    });
    drawPills(pen, tiles, 15);
    for (const { x, y } of cellsWith(tiles, TILE.start).map(centreOf)) drawStart(pen, x, y);
  },
  drawTile(pen, _layer, char) {
    const shrunk = (paint: () => void): void => pen.at(0, 0, 0, paint, SWATCH_SCALE, SWATCH_SCALE);
    switch (char) {
      case TILE.wall:
        return pen.rect(-16, -7, 32, 14, { fill: "#14307a", stroke: COLOUR.blue, glow: 1 }, 7);
      case TILE.pellet:
        return drawPellet(pen, 0, 0);
      case TILE.pill:
        return drawPill(pen, 0, 0, 15);
      case TILE.start:
        return shrunk(() => drawStart(pen, 0, 2));
      case TILE.door:
        return shrunk(() => drawDoor(pen, 0, 0));
      case TILE.jail:
        // Without the bars it would seem to place a ghost.
        shrunk(() => drawGhost(pen, 0, 3, { colour: "red", look: "normal", direction: LEFT, swish: 0 }));
        return pen.path("M-15-16H15V16H-15ZM-7.5-16V16M0-16V16M7.5-16V16", {
          stroke: COLOUR.text,
          width: 1.5,
        });
      default:
        pen.rect(-13, -13, 26, 26, { stroke: COLOUR.dim, width: 1, dash: [3, 4] }, 4);
    }
  },
};
