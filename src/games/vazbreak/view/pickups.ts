import type { Point } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { type Pickup, PICKUPS } from "../rules/pickup-kinds.ts";
import { DROP } from "../rules/tuning.ts";

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Each sign fits within 7 px of its middle. */
export const PICKUP_LOOKS: Record<Pickup, { colour: string; sign: string }> = {
  multi: { colour: COLOUR.cyan, sign: ring(0, -4, 1.5) + ring(-4, 3, 1.5) + ring(4, 3, 1.5) },
  wide: { colour: COLOUR.green, sign: "M-7 0H7M-4-4-8 0-4 4M4-4 8 0 4 4" },
  catch: { colour: COLOUR.green, sign: `M-7 0V5H7V0${ring(0, -1, 2.2)}` },
  laser: { colour: COLOUR.violet, sign: "M-4-6V1M4-6V1M-6 5H6" },
  fire: { colour: COLOUR.orange, sign: "M1-7C0-2 6-1 5 3A5 4.5 0 0 1-5 2Q-5-1-3-2L-2 0Q-3-4 1-7" },
  slow: { colour: COLOUR.blue, sign: "M-4-6H4L-4 6H4Z" },
  floor: { colour: COLOUR.blue, sign: "M-7 5H7M-5-5 0 2 5-5" },
  life: { colour: COLOUR.white, sign: "M0 6-5 1A3.2 3.2 0 1 1 0-3A3.2 3.2 0 1 1 5 1Z" },
  blast: { colour: COLOUR.orange, sign: "M0-7V-3M0 7V3M-7 0H-3M7 0H3M-5-5-3-3M5 5 3 3M5-5 3-3M-5 5-3 3" },
  sight: { colour: COLOUR.cyan, sign: `M-8 0Q0-9 8 0Q0 9-8 0${ring(0, 0, 1)}` },
  double: { colour: COLOUR.gold, sign: "M-7-1-3 4M-3-1-7 4M1-4H6V0H1V4H6" },
  magnet: { colour: COLOUR.violet, sign: "M-5-6V1A5 5 0 0 0 5 1V-6M-7-3H-3M7-3H3" },
  storm: { colour: COLOUR.gold, sign: "M2-7-4 1H0L-2 7 4-1H0Z" },
  narrow: { colour: COLOUR.red, sign: "M-6-4-2 0-6 4M6-4 2 0 6 4" },
  fast: { colour: COLOUR.red, sign: "M-5-4-1 0-5 4M2-4 6 0 2 4" },
  fog: { colour: COLOUR.red, sign: "M1-6A6 6 0 1 0 6 2Q-2 3 1-6" },
  zigzag: { colour: COLOUR.red, sign: "M-7 3-3-4 0 3 3-4 7 3" },
};

const SPIKES = Array.from({ length: 16 }, (_, i) => {
  const radius = DROP.radius + (i % 2 ? -1 : 5);
  return { x: radius * Math.sin((i * Math.PI) / 8), y: radius * Math.cos((i * Math.PI) / 8) };
});

/** Good ones are round and bad ones spiked. */
export function drawPickup(pen: Pen, kind: Pickup, { x, y }: Point): void {
  const { colour, sign } = PICKUP_LOOKS[kind];
  pen.sprite(`vazbreak-${kind}`, x, y, 28, () => {
    const shell = { fill: COLOUR.ink, stroke: colour, glow: 1 };
    pen.light(0, 0, 28, colour, 0.5);
    if (PICKUPS[kind].bad) pen.polygon(SPIKES, shell);
    else pen.circle(0, 0, DROP.radius + 1, shell);
    pen.path(sign, { stroke: COLOUR.white, width: 1.8 });
  });
}
