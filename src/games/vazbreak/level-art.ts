import { parseLevel } from "../../core/level-text.ts";
import type { LevelArt } from "../../core/level.ts";
import { COLOUR } from "../../core/palette.ts";
import { CAMPAIGN } from "./levels/campaign.ts";
import { EMPTY } from "./rules/block-kinds.ts";
import { format } from "./rules/format.ts";
import { BLOCK, GRID } from "./rules/tuning.ts";
import { buildWall, cellsWith, centreOf, CLASSIC_WALL } from "./rules/wall.ts";
import { drawBlock } from "./view/blocks.ts";
import { drawCourt } from "./view/court.ts";

const PALETTE_SCALE = 0.82;

/** In play a ghost is all but unseen, so here it gets an outline. So does the eraser. */
function drawOutline(pen: Parameters<LevelArt["draw"]>[0], x: number, y: number): void {
  const { width, height } = BLOCK;
  pen.rect(x - width / 2, y - height / 2, width, height, { stroke: COLOUR.dim, width: 1, dash: [3, 3] }, 3);
}

export const art: LevelArt = {
  area: {
    x: GRID.x - BLOCK.gap / 2,
    y: GRID.y - BLOCK.gap / 2,
    width: GRID.columns * GRID.across,
    height: GRID.rows * GRID.down,
  },
  blank: () => ({
    name: "",
    author: "",
    settings: { drops: format.settings.drops!.default },
    rows: CLASSIC_WALL.rows.map((row) => EMPTY.repeat(row.length)),
  }),
  builtIn: () => CAMPAIGN.map(({ text }) => parseLevel(format, text)),
  draw(pen, level) {
    const wall = buildWall(level);
    pen.backdrop("vazbreak-editor", () => drawCourt(pen, COLOUR.blue), {
      key: wall.cells,
      paint() {
        for (const cell of cellsWith(wall.cells, Boolean)) {
          const { x, y } = centreOf(wall, cell);
          drawBlock(pen, wall.cells[cell]!, x, y);
          if (wall.cells[cell] === "?") drawOutline(pen, x, y);
        }
      },
    });
  },
  drawTile(pen, _layer, tile) {
    const paint = (): void => {
      if (tile !== EMPTY) drawBlock(pen, tile, 0, 0);
      if (tile === EMPTY || tile === "?") drawOutline(pen, 0, 0);
    };
    pen.at(0, 0, 0, paint, PALETTE_SCALE, PALETTE_SCALE);
  },
};
