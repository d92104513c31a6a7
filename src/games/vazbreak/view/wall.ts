import { length, mix, type Point } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { BLOCKS, isTarget } from "../rules/block-kinds.ts";
import { isCharged } from "../rules/lightning.ts";
import { has, type State } from "../rules/state.ts";
import { BLOCK, DELAY, GRID, HELP } from "../rules/tuning.ts";
import { cellsWith, centreOf, rowOf } from "../rules/wall.ts";
import { drawBlock } from "./blocks.ts";
import { drawCourt, drawDarkness } from "./court.ts";

const TINTS = [COLOUR.blue, COLOUR.violet, COLOUR.cyan, COLOUR.red, COLOUR.green, COLOUR.orange];
/** A new wall drops in a row at a time. */
const TICKS_PER_ROW = 2;
/** How far a ball lights up a blackout, in px. */
const LAMP = 130;
const BRACKETS = "M-27-5V-11H-20M27-5V-11H20M-27 5V11H-20M27 5V11H20";
const BOLT_JOINTS = 18;

/** The court and the blocks. `shift` is where the sliders are between two ticks. */
export function drawWall(pen: Pen, state: State, shift: number): void {
  const { round, balls } = state;
  const wall = { ...state.wall, shift };
  const dark = has(state, "fog");
  const tint = TINTS[(round.level - 1) % TINTS.length]!;
  const settled = pen.calm || round.began === 0;
  const rows = settled
    ? GRID.rows
    : Math.min(GRID.rows, Math.floor((state.tick - round.began) / TICKS_PER_ROW));
  const drawAll = (sliders: boolean): void => {
    for (const cell of cellsWith(wall.cells, (tile) => !!BLOCKS[tile]?.slides === sliders)) {
      const { x, y } = centreOf(wall, cell);
      const paint = (): void => drawBlock(pen, wall.cells[cell]!, x, y);
      if (dark) {
        const nearest = Math.min(...balls.map((ball) => length(ball.x - x, ball.y - y)));
        if (nearest < LAMP) pen.fade(Math.min(1, 2 - (2 * nearest) / LAMP), paint);
      } else if (rowOf(cell) < rows) paint();
    }
  };
  const still = dark
    ? { key: "dark", paint: () => drawDarkness(pen) }
    : { key: rows + wall.cells, paint: () => drawAll(false) };
  pen.backdrop(`vazbreak${tint}`, () => drawCourt(pen, tint), still);
  if (dark) drawAll(false);
  if (wall.drift) drawAll(true);

  if (wall.left <= HELP.blocks && isCharged(state)) {
    for (const cell of cellsWith(wall.cells, isTarget)) {
      const { x, y } = centreOf(wall, cell);
      pen.sprite("vazbreak-mark", x, y, { x: 30, y: 14 }, () =>
        pen.path(BRACKETS, { stroke: COLOUR.gold, width: 1.5 }),
      );
    }
  }
  if (pen.debug) {
    for (const cell of cellsWith(wall.cells, (tile) => BLOCKS[tile])) {
      const { x, y } = centreOf(wall, cell);
      pen.rect(x - BLOCK.width / 2, y - BLOCK.height / 2, BLOCK.width, BLOCK.height, {
        stroke: COLOUR.red,
        width: 1,
      });
    }
  }
}

export function drawLightning(pen: Pen, state: State, time: number): void {
  if (state.phase !== "play") return;
  for (const fuse of state.fuses) {
    if (fuse.kind !== "strike") continue;
    const to = centreOf(state.wall, fuse.cell);
    const grown = Math.min(1, 2.5 * (1 - (fuse.at - 1 - time) / DELAY.strike));
    const points = Array.from({ length: 1 + Math.floor(BOLT_JOINTS * grown) }, (_, i): Point => {
      const jag = i % BOLT_JOINTS && (i % 2 ? 1 : -1) * (8 + 7 * Math.sin(i * i + fuse.at + fuse.cell));
      return { x: mix(fuse.x, to.x, i / BOLT_JOINTS) + jag, y: mix(fuse.y, to.y, i / BOLT_JOINTS) };
    });
    pen.polyline(points, { stroke: COLOUR.gold, width: 3, glow: 1.2 });
    pen.polyline(points, { stroke: COLOUR.white, width: 1.2 });
  }
}
