// What tells one seat from another: a colour, and a badge that needs none.
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";

export const SEATS = [
  { name: "Yellow", colour: COLOUR.gold },
  { name: "Red", colour: COLOUR.red },
  { name: "Blue", colour: COLOUR.cyan },
  { name: "Green", colour: COLOUR.green },
] as const;

export const colourOf = (seat: number): string => SEATS[seat]!.colour;

/** A disc, a diamond, a square and a triangle, each about 1 in radius. */
const BADGES = [
  "M-1 0A1 1 0 0 0 1 0A1 1 0 0 0-1 0",
  "M0-1.35L1.35 0L0 1.35L-1.35 0Z",
  "M-.92-.92H.92V.92H-.92Z",
  "M0-1.4L1.3 .9H-1.3Z",
];

/** It marks a seat's hull, bullets, mines and score card. */
export function drawBadge(pen: Pen, seat: number, x: number, y: number, radius: number, fill: string): void {
  pen.at(x, y, 0, () => pen.path(BADGES[seat]!, { fill }), radius);
}

export const teamLetter = (side: number): string => (side === 0 ? "A" : "B");
