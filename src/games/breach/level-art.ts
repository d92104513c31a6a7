import type { LevelArt } from "../../core/level.ts";
import { COLOUR } from "../../core/palette.ts";
import { builtInLevels } from "./levels/index.ts";
import { CELLS, EMPTY, isBlock, itemOf, middleOf, SPIKES } from "./rules/grid.ts";
import { layoutOf, rowsOf, SERVE, serveAngle } from "./rules/layout.ts";
import { BALL, CENTRE, FIELD, OUTER_FACE } from "./rules/tuning.ts";
import { drawFloor, drawSafeWalls, drawSection, drawSpikes } from "./view/arena.ts";
import { drawBlock, drawBlocks } from "./view/blocks.ts";
import { drawItem } from "./view/items.ts";
import { drawPaddle } from "./view/paddle.ts";

const NOTHING = EMPTY.repeat(CELLS.length);

export const art: LevelArt = {
  area: { x: 0, y: 0, width: FIELD.width, height: FIELD.height },
  blank: () => ({ name: "", author: "", settings: { serve: SERVE.default }, rows: rowsOf(NOTHING, NOTHING) }),
  builtIn: builtInLevels,

  draw(pen, level) {
    const layout = layoutOf(level);
    pen.backdrop("breach editor", () => drawFloor(pen, COLOUR.cyan));
    drawSafeWalls(pen, layout.cells);
    drawSpikes(pen, layout.cells, 1);
    drawBlocks(pen, layout);
    for (const cell of CELLS) {
      const loose = !isBlock(layout.cells[cell]!) && itemOf(layout.loot[cell]!);
      if (loose) drawItem(pen, middleOf(cell).x, middleOf(cell).y, loose);
    }
    drawPaddle(pen, serveAngle(level), Math.PI / 2, COLOUR.cyan);
    pen.at(CENTRE.x, CENTRE.y, serveAngle(level), () => {
      pen.line(OUTER_FACE, 0, OUTER_FACE + 60, 0, { stroke: COLOUR.text, dash: [0.1, 7] });
      pen.circle(OUTER_FACE, 0, BALL.radius, { fill: COLOUR.white });
    });
  },

  drawTile(pen, layer, char) {
    const item = layer === 1 && itemOf(char);
    const paint = (): void => {
      if (item) drawItem(pen, 0, 0, item);
      else if (char === SPIKES) drawSection(pen, 26, 1);
      else if (isBlock(char)) drawBlock(pen, 0, 0, char);
      else pen.rect(-11, -8, 22, 16, { stroke: COLOUR.dim, width: 1, dash: [2, 3] }, 3);
    };
    pen.at(0, 0, 0, paint, 1.3, 1.3);
  },
};
