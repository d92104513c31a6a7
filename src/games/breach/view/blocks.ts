import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { blocksIn, CELL, HARD, isHard, itemOf, middleOf, SOFT } from "../rules/grid.ts";
import type { Layout } from "../rules/layout.ts";
import { drawHeldItem } from "./items.ts";

/** In the order of SOFT and HARD. None is red, which is kept for danger. */
const HUES = [COLOUR.cyan, COLOUR.blue, COLOUR.violet, "#ff8ae2", COLOUR.gold, COLOUR.green];

export const blockColour = (block: string): string => HUES[(isHard(block) ? HARD : SOFT).indexOf(block)]!;

const WIDTH = CELL.width - 2.6;
const HEIGHT = CELL.height - 2.6;
const [LEFT, TOP] = [-WIDTH / 2, -HEIGHT / 2];

/** Soft blocks are hollow glass and hard ones are solid, so that the two never differ by colour alone. */
function paintBlock(pen: Pen, block: string): void {
  const colour = blockColour(block);
  const shaded = (colours: string[]): void =>
    pen.rect(LEFT, TOP, WIDTH, HEIGHT, { fill: { colours, along: [0, TOP, 0, -TOP] } }, 3);
  if (isHard(block)) {
    pen.rect(LEFT, TOP, WIDTH, HEIGHT, { fill: colour, stroke: colour, width: 0.8, glow: 0.7 }, 3);
    shaded(["#ffffff90", "#ffffff10", "#07081420", "#07081490"]);
    pen.rect(LEFT + 3, TOP + 3, WIDTH - 6, HEIGHT - 6, { fill: colour, alpha: 0.75 }, 1.5);
    pen.line(LEFT + 3, TOP + 1.4, -LEFT - 3, TOP + 1.4, { stroke: COLOUR.white, width: 0.9, alpha: 0.7 });
  } else {
    shaded([`${colour}66`, `${colour}1c`]);
    pen.rect(LEFT + 0.5, TOP + 0.5, WIDTH - 1, HEIGHT - 1, { stroke: colour, width: 1.3, glow: 0.8 }, 3);
    pen.line(LEFT + 3.5, TOP + 7, LEFT + 7, TOP + 3.5, { stroke: COLOUR.white, width: 0.9, alpha: 0.45 });
  }
}

export function drawBlock(pen: Pen, x: number, y: number, block: string, holds = ""): void {
  pen.sprite(`breach block ${block}${holds}`, x, y, { x: 18, y: 15 }, () => {
    paintBlock(pen, block);
    const item = itemOf(holds);
    if (item) drawHeldItem(pen, item);
  });
}

export function drawBlocks(pen: Pen, { cells, loot }: Layout): void {
  for (const cell of blocksIn(cells)) {
    const { x, y } = middleOf(cell);
    drawBlock(pen, x, y, cells[cell]!, loot[cell]);
  }
}
