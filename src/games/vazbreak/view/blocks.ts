import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { BLOCKS } from "../rules/block-kinds.ts";
import { PICKUPS } from "../rules/pickup-kinds.ts";
import { BLOCK } from "../rules/tuning.ts";
import { PICKUP_LOOKS } from "./pickups.ts";

interface Look {
  colour: string;
  /** What is drawn on it, as path data about its middle. */
  mark?: string;
  /** An outline with this much of its colour inside, rather than a solid block. */
  hollow?: number;
}

const STONE = "#a7aed0";
const BRONZE = "#d59a62";
const CRACK = "M-9-7-5-2-9 1-4 7M-5-2 3-3 7 2 13 0M7 2 6 7";
/** By pace, so that speed is not told by colour alone. */
const NOTCHES = ["", "M0-1V3", "M-3-1V3M3-1V3"];

const LOOKS: Readonly<Record<string, Look>> = {
  g: { colour: COLOUR.green },
  c: { colour: COLOUR.cyan },
  w: { colour: "#e4e9ff" },
  b: { colour: COLOUR.blue },
  v: { colour: COLOUR.violet },
  y: { colour: COLOUR.gold },
  o: { colour: COLOUR.orange },
  r: { colour: COLOUR.red },
  2: { colour: STONE, mark: "M-22 0H22M-8-7V0M8 0V7" },
  A: { colour: "#7d84a8", mark: CRACK },
  3: { colour: BRONZE, mark: "M-14 0-10-4-6 0-10 4ZM-4 0 0-4 4 0 0 4ZM6 0 10-4 14 0 10 4Z" },
  B: { colour: "#b9814f", mark: "M-9 0-5-4-1 0-5 4ZM1 0 5-4 9 0 5 4ZM-19-7-15-1-18 3" },
  C: { colour: "#96663d", mark: CRACK },
  "#": { colour: "#6f7bb0", mark: "M-23 7-14-7M-14 7-5-7M-5 7 4-7M4 7 13-7M13 7 22-7" },
  "*": { colour: COLOUR.orange, hollow: 0.35, mark: "M0-5V5M-5-3 5 3M-5 3 5-3M-17 0H-11M17 0H11" },
  "/": { colour: "#9fdcff", hollow: 0.16, mark: "M-15 4-10-4M-9 4-7 1" },
  "%": { colour: "#7ed957", hollow: 0.22, mark: "M-20 1Q-10-6 0 0T20-1M-11-2-7 4M9 3 13-4" },
  "^": { colour: "#ff7ad9", mark: "M-4-4 0 0 4-4" },
  "]": { colour: "#2fd9c7", mark: "M-7-3-3 0-7 3M3-3 7 0 3 3" },
  "[": { colour: "#ff9c8a", mark: "M7-3 3 0 7 3M-3-3-7 0-3 3" },
  k: { colour: COLOUR.gold, hollow: 0.3, mark: "M-4 0A4 4 0 1 0-4 .1H12V4M7 0V3" },
  "=": { colour: "#8f7a35", mark: "M-4-1H4V5H-4ZM-2-1V-3Q0-6 2-3V-1M-17-7V7M17-7V7" },
  "?": { colour: COLOUR.dim },
};

export function colourOf(tile: string): string {
  const holds = BLOCKS[tile]?.holds;
  return holds ? PICKUP_LOOKS[holds].colour : LOOKS[tile]!.colour;
}

const X = -BLOCK.width / 2;
const Y = -BLOCK.height / 2;
const SPIKED = "M-23-7H23L16-3 23 0 16 3 23 7H-23L-16 3-23 0-16-3Z";
const GLOSS = {
  colours: ["#ffffff70", "#ffffff00", "#0000001c", "#00000058"],
  along: [0, Y, 0, -Y],
} as const;

function paintBlock(pen: Pen, tile: string): void {
  const { width, height } = BLOCK;
  const kind = BLOCKS[tile];
  if (!kind) {
    pen.path("M0 5V0M0 1-4-2M0 0 4-4", { stroke: colourOf("%"), width: 1.5, alpha: 0.6 });
    return;
  }
  const colour = colourOf(tile);
  const { holds, pace } = kind;
  if (tile === "?") {
    pen.path("M-6 1Q-3-3 0 0T6-1", { stroke: colour, width: 1.2, alpha: 0.4 });
  } else if (holds) {
    const shell = { fill: COLOUR.panel, stroke: colour, width: 1.5, glow: 1 };
    if (PICKUPS[holds].bad) pen.path(SPIKED, shell);
    else pen.rect(X + 1, Y + 0.5, width - 2, height - 1, shell, 7);
    pen.at(0, 0, 0, () => pen.path(PICKUP_LOOKS[holds].sign, { stroke: COLOUR.white }), 0.75, 0.75);
  } else {
    const { hollow, mark = NOTCHES[pace!]! } = LOOKS[tile]!;
    if (hollow) {
      pen.rect(X, Y, width, height, { fill: colour, alpha: hollow }, 3);
      pen.rect(X + 0.5, Y + 0.5, width - 1, height - 1, { stroke: colour, width: 1 }, 3);
      pen.path(mark, { stroke: colour, width: 1.6 });
      return;
    }
    if (!kind.proof) pen.rect(X + 1, Y + 1, width - 2, height - 2, { stroke: colour, glow: 0.8 }, 3);
    pen.rect(X, Y, width, height, { fill: colour }, kind.proof ? 1 : 3);
    pen.rect(X, Y, width, height, { fill: GLOSS }, kind.proof ? 1 : 3);
    pen.line(X + 4, Y + 2, -X - 4, Y + 2, { stroke: COLOUR.white, width: 1, alpha: 0.45 });
    pen.path(mark, { stroke: COLOUR.ink, width: 1.5, alpha: pace && !pen.contrast ? 0.3 : 0.65 });
    if (tile === "^") pen.path("M-22 2V6H22V2", { stroke: COLOUR.text, width: 3.5 });
  }
}

/** The tile of a block or a bud, about (x, y). */
export function drawBlock(pen: Pen, tile: string, x: number, y: number): void {
  pen.sprite(`vazbreak-${tile}-${pen.contrast}`, x, y, { x: 30, y: 14 }, () => paintBlock(pen, tile));
}
