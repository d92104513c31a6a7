import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import type { ItemKind } from "../rules/grid.ts";
import { isBad } from "../rules/items.ts";

interface Look {
  colour: string;
  /** SVG path data, within 6 of the origin. */
  glyph: string;
}

export const ITEM_LOOKS: Record<ItemKind, Look> = {
  multiball: {
    colour: COLOUR.gold,
    glyph: "M0-4.4a1 1 0 1 0 .1 0M-3.2 1.2a1 1 0 1 0 .1 0M3.2 1.2a1 1 0 1 0 .1 0",
  },
  wide: { colour: COLOUR.cyan, glyph: "M-5 0H5M-2.5-3-5.5 0-2.5 3M2.5-3 5.5 0 2.5 3" },
  slow: { colour: COLOUR.blue, glyph: "M-3.5-4.5H3.5L-3.5 4.5H3.5Z" },
  fire: {
    colour: COLOUR.orange,
    glyph: "M.5-5.5C1-2 4-1 4 1.5A4 3.5 0 0 1-4 1.5Q-4 0-2.5-1.5L-1.5 0Q-1.5-3.5.5-5.5",
  },
  catch: { colour: COLOUR.green, glyph: "M-3.5-4.5V1A3.5 3.5 0 0 0 3.5 1V-4.5M0-1V0" },
  guard: { colour: COLOUR.violet, glyph: "M0-5 4.2-3.5Q4.2 3 0 5.2-4.2 3-4.2-3.5Z" },
  blast: { colour: "#ff8ae2", glyph: "M0-5V5M-5 0H5M-3-3 3 3M3-3-3 3" },
  pulse: { colour: COLOUR.white, glyph: "M-5.5 0H-3L-1.2-4.5 1.2 4.5 3 0H5.5" },
  extra: { colour: COLOUR.green, glyph: "M0-4.5V4.5M-4.5 0H4.5" },
  narrow: { colour: COLOUR.red, glyph: "M-5-3-1.5 0-5 3M5-3 1.5 0 5 3" },
  rush: { colour: COLOUR.red, glyph: "M-4-3.5-.5 0-4 3.5M1-3.5 4.5 0 1 3.5" },
};

/** Good items are round. Bad ones are barbed, like the spikes. */
const BARBS = Array.from({ length: 16 }, (_, index) => {
  const reach = index % 2 ? 8.5 : 13;
  return { x: reach * Math.cos((index * Math.PI) / 8), y: reach * Math.sin((index * Math.PI) / 8) };
});

function paintItem(pen: Pen, kind: ItemKind): void {
  const { colour, glyph } = ITEM_LOOKS[kind];
  const bad = isBad(kind);
  const shell = { fill: COLOUR.ink, stroke: colour, width: 1.5 };
  if (bad) pen.polygon(BARBS, shell);
  else pen.circle(0, 0, 10, shell);
  pen.path(glyph, { stroke: bad ? COLOUR.text : colour, width: 1.7 });
}

export function drawItem(pen: Pen, x: number, y: number, kind: ItemKind): void {
  pen.sprite(`breach item ${kind}`, x, y, 20, () => {
    pen.light(0, 0, 20, ITEM_LOOKS[kind].colour, 0.6);
    paintItem(pen, kind);
  });
}

/** As it shows through its block, at the origin. */
export const drawHeldItem = (pen: Pen, kind: ItemKind): void =>
  pen.at(0, 0, 0, () => paintItem(pen, kind), 0.66, 0.66);
