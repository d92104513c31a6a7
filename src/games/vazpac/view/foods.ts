// A picture for each food, within 14 px of the origin.
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import type { FoodKind } from "../rules/menu.ts";

/** Filled, or stroked if it has a width. */
type Layer = readonly [colour: string, path: string, width?: number];

const LEAF = "#4fd65a";
const DARK_LEAF = "#1f9a44";
const RED = "#ff3b4e";
const YELLOW = "#ffdf3e";
const BROWN = "#7a4420";
const CREAM = "#fff2dc";
const PINK = "#ff8cc6";
const { white: WHITE, ink: BLACK } = COLOUR;

/** Discs of one radius, at x, y pairs. */
const discs = (radius: number, ...places: number[]): string =>
  places
    .map((value, i) => (i % 2 ? ` ${value - radius}a${radius} ${radius} 0 1 0 .01 0` : `M${value}`))
    .join("");

/** Lines out from (0, y), which a wide stroke turns into petals. */
const petals = (count: number, y: number, from: number, to: number): string =>
  Array.from({ length: count }, (_, i) => {
    const [dx, dy] = [Math.sin((2 * Math.PI * i) / count), Math.cos((2 * Math.PI * i) / count)];
    return `M${from * dx} ${y - from * dy}L${to * dx} ${y - to * dy}`;
  }).join("");

/** The first layer's colour is also that of its sparks and its points. */
const PICTURES: Record<FoodKind, readonly Layer[]> = {
  cherries: [
    [RED, discs(5.5, -6, 6, 6, 7)],
    [LEAF, "M-5 1Q-3-7 3-11Q6-4 6 2", 1.6],
    [LEAF, "M3-11Q9-15 13-9Q7-6 3-11"],
    [WHITE, discs(1.2, -8, 4, 4, 5)],
  ],
  strawberry: [
    [RED, "M0 13Q-12 4-10-4Q-7-9 0-7Q7-9 10-4Q12 4 0 13"],
    [LEAF, "M0-3L-3-5L-9-4L-6-8L-8-11L-2-9L0-14L2-9L8-11L6-8L9-4L3-5Z"],
    [YELLOW, discs(0.9, -6, 0, 0, 1, 6, 0, -3, 4, 3, 4, 0, 8)],
  ],
  banana: [
    [YELLOW, "M6-10Q6 5-13 4Q-9 13 1 11Q15 6 9-10Z"],
    ["#d9a21a", "M-9 6Q8 10 8-6", 1],
    [BROWN, "M7.5-10L7-13M-13 4h.1", 3],
  ],
  grapes: [
    ["#b368ff", discs(3.6, -7, -4, 0, -4, 7, -4, -3.5, 2.5, 3.5, 2.5, 0, 9)],
    ["#ecd9ff", discs(1, -8, -5, -1, -5, 6, -5, -4.5, 1.5, 2.5, 1.5, -1, 8)],
    [LEAF, "M-1-7V-13H1Q7-15 10-10Q5-7 1-10V-7Z"],
  ],
  melon: [
    [LEAF, "M-14-5A14 14 0 0 0 14-5Z"],
    [CREAM, "M-12-5A12 12 0 0 0 12-5Z"],
    ["#ff5470", "M-10.5-5A10.5 10.5 0 0 0 10.5-5Z"],
    [BLACK, "M-6-2l-.5 1M-2 1v1M2 1v1M6-2l.5 1M0-3v1", 1.5],
  ],
  pineapple: [
    ["#ffb62e", "M0-4C11-4 11 14 0 14C-11 14-11-4 0-4"],
    [LEAF, "M-3-3L-9-10L-3-8L-4-14L0-10L4-14L3-8L9-10L3-3Z"],
    [BROWN, "M-6 0L5 11M-1-2L7 6M-7 6L-1 12M6 0L-5 11M1-2L-7 6M7 6L1 12", 0.8],
  ],
  carrot: [
    ["#ff8a24", "M-12 13Q-7-1-1-6Q6-7 7 1Q1 8-12 13"],
    [LEAF, "M4-4L5-13M4-4L11-11M5-3L13-4", 2.6],
    ["#b84e0c", "M-4-1l3 3M-1 6l-2-2M-8 6l2 2", 1],
  ],
  broccoli: [
    ["#b4ec86", "M-4 13L-3 5L-8 0H8L3 5L4 13Z"],
    [DARK_LEAF, discs(5.5, -7, -2, 7, -2, -3, -7, 4, -7, 0, -2)],
    [LEAF, discs(1.6, -8, -3, -3, -9, 4, -9, 8, -3, 0, -4, -4, 0, 4, 0)],
  ],
  corn: [
    [YELLOW, "M0-14C8-14 7 11 0 11C-7 11-8-14 0-14"],
    ["#c8900c", "M-2-13V8M2-13V8M-4-9H4M-5-5H5M-5-1H5M-4 3H4", 0.8],
    [LEAF, "M0 14Q-10 12-11-3Q-3 1 0 9Q3 1 11-3Q10 12 0 14"],
  ],
  aubergine: [
    ["#9a4ce8", "M3-9Q0-2-7 0C-16 4-10 16 0 12Q11 7 10-6Z"],
    [LEAF, "M1-6L3-11L7-11L9-14L11-13L10-10L12-3L8-6L5-3L4-7Z"],
    ["#e4ccff", "M-8 5Q-6 3-3 2", 1.6],
  ],
  mushroom: [
    ["#d9925a", "M-13 1C-12-16 12-16 13 1Q0 5-13 1"],
    [CREAM, "M-3.5 2H3.5L5 11Q0 14-5 11Z"],
    [CREAM, discs(1.8, -6, -3, 0, -7, 6, -3)],
  ],
  raygun: [
    [COLOUR.cyan, "M-11-3C-11-11 3-10 5-3C3 4-11 4-11-3M-8-7L-12-12L-2-8Z"],
    [WHITE, "M4-3H12M6-7V1M9-6V0", 1.6],
    [RED, `M-7 1H-2L-4 11H-10Z${discs(2.2, 13, -3)}`],
    [WHITE, "M-2 6Q2 6 1 2M-7-5H-1", 1.2],
  ],
  blaster: [
    ["#c4d0f0", "M-12-8H3L14-11V2L3-1H-3L-5 11H-12L-10-1H-12Z"],
    [COLOUR.orange, "M-9.5 2H-4L-5 11H-12ZM11-10L14-11V2L11 1Z"],
    ["#2a56d8", "M-8-6V-3M-4-6V-3M0-6V-3", 2],
    [WHITE, "M-3 5Q2 5 1 0", 1.2],
  ],
  daisy: [
    [WHITE, petals(8, -3, 4, 8.5), 4],
    [LEAF, "M0 8V14M0 13L6 10", 2],
    [YELLOW, discs(3.8, 0, -3)],
  ],
  tulip: [
    ["#ff5aa8", "M-7-13L-3-8L0-14L3-8L7-13Q10 2 0 2Q-10 2-7-13"],
    [LEAF, "M-1 2H1V10Q4 4 10 3Q8 14 0 14Q-8 14-10 3Q-4 4-1 10Z"],
  ],
  sunflower: [
    ["#ffc21e", petals(13, 0, 6, 12), 3.6],
    [BROWN, discs(7, 0, 0)],
    ["#e0a050", discs(0.9, 0, 0, -3, -3, 3, -3, -3, 3, 3, 3, -4.5, 0, 4.5, 0)],
  ],
  ladybird: [
    [RED, discs(9.5, 0, 3)],
    [COLOUR.dim, "M-9-2l-4-2M-10 4h-3M-8 9l-3 3M9-2l4-2M10 4h3M8 9l3 3M-2-10l-3-4M2-10l3-4", 1.3],
    ["#4a4a70", "M-6-5A6 6 0 0 1 6-5Z"],
    [BLACK, `M-.6-5H.6V12H-.6Z${discs(2, -4.5, 0, 4.5, 0, -4.5, 6.5, 4.5, 6.5)}`],
    [WHITE, discs(1.3, -2.5, -7.5, 2.5, -7.5)],
  ],
  caterpillar: [
    ["#a8f03e", discs(4, -11, 6, -2, -1) + discs(5.5, 8, -2)],
    [DARK_LEAF, discs(3.8, -7, 2, 2, 4)],
    [PINK, "M6-7L4-12M10-7L12-12M-12 10v2M-7 6v3M2 8v3", 1.4],
    [BLACK, "M7-3.5h.1M11-3.5h.1M7.5 0q1.5 1.5 3 0", 1.6],
  ],
  cake: [
    [PINK, "M-12-1L6-8L12-1Z"],
    ["#f4c87a", "M-12-1H12V11H-12Z"],
    [BROWN, "M-11 6H11", 2.4],
    [CREAM, "M-12-1H12V2Q9 5 6 2Q3 5 0 2Q-3 5-6 2Q-9 5-12 2Z"],
    [RED, discs(3.2, 4, -8)],
  ],
  lollipop: [
    [PINK, discs(9.5, 2, -4)],
    [CREAM, "M-3 5L-8 13", 2.4],
    [WHITE, "M2-4a1.5 1.5 0 0 1 3 0a3.3 3.3 0 0 1-6.6 0a5 5 0 0 1 10 0a6.8 6.8 0 0 1-13 2", 1.6],
  ],
};

export const foodColour = (kind: FoodKind): string => PICTURES[kind][0]![0];

export function drawFood(pen: Pen, x: number, y: number, kind: FoodKind): void {
  pen.sprite(kind, x, y, 20, () => {
    pen.light(0, 0, 20, foodColour(kind), 0.25);
    for (const [colour, path, width] of PICTURES[kind])
      pen.path(path, width ? { stroke: colour, width } : { fill: colour });
  });
}
