// Vaz is an anglerfish: an underbite, a fan of a tail, and a lamp on a stalk.
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { type Direction, LEFT } from "../rules/grid.ts";

export const SEATS = [
  { name: "Gold", colour: COLOUR.gold, belly: "#ff9d2e", fin: "#ff7a3e" },
  { name: "Pink", colour: "#ffa8e4", belly: "#f05cc0", fin: COLOUR.cyan },
] as const;

/** Radians that his jaw hangs open, in each frame. */
const GAPE = [0, 0.22, 0.5, 0.75, 0.5, 0.22];
export const MOUTH_FRAMES = GAPE.length;
const EDGE = { stroke: "#3a1a08", width: 0.8 } as const;

export interface Pose {
  seat: number;
  /** 0 is shut and 3 is widest. */
  mouth: number;
  eye: "open" | "shut" | "out";
}

/** About the origin, facing right. */
function paint(pen: Pen, { seat, mouth, eye }: Pose): void {
  const { colour, belly, fin } = SEATS[seat]!;
  const gape = GAPE[mouth]!;
  const wag = 0.35 * Math.sin((2 * Math.PI * mouth) / MOUTH_FRAMES);
  pen.light(0, 0, 25, colour, 0.35);
  // The second Vaz has a forked tail and stripes, for those who cannot tell the colours apart.
  const tail = seat ? "M2 0L-10-10L-6 0L-10 10Z" : "M2 0L-7-8Q-11-4-8-2Q-11 0-8 2Q-11 4-7 8Z";
  pen.at(-11, 0, wag, () => pen.path(tail, { fill: fin }));
  pen.path("M-11-4L-13-11L-8-9L-8-15L-4-11L-1-15L1-10Z", { fill: fin });
  pen.path(`M-3 2L11-2Q7 3 ${14 * Math.cos(gape) - 3} ${2 + 14 * Math.sin(gape)}Z`, { fill: "#8a1030" });
  pen.path("M4 0L5.5 3.5L7.5-1L9.5 2.5L11-2Z", { fill: COLOUR.white });
  pen.path("M-2 3Q6 0 13-2Q11-12 0-12Q-11-11-13 0Q-11 11-1 12L2 9Z", {
    fill: { colours: [colour, colour, belly], along: [0, -12, 0, 12] },
  });
  if (seat) pen.path("M-5-10Q-7-6-6-2M-9-7Q-11-4-10-1", { stroke: "#8a1c6e", width: 1.5 });
  pen.at(-3, 3, gape, () => {
    pen.path("M8 0L10-4L12 0L13-1L16-7L17.5-1Z", { fill: COLOUR.white, ...EDGE, width: 0.5 });
    pen.path("M0 0Q10 1 18-2Q18 8 7 9Q0 9 0 0", { fill: belly });
    pen.path("M0 0Q10 1 18-2", EDGE);
  });
  pen.at(-5, 3, -wag, () => pen.path("M0 0Q-5-2-7 1Q-6 6-2 5Z", { fill: fin }));

  if (eye === "shut") pen.path("M0-8L6-5.5L0-4", { ...EDGE, width: 1.6 });
  else pen.circle(3, -6, 4.2, { fill: COLOUR.white, ...EDGE });
  if (eye === "out") pen.path("M1-8L5-4M5-8L1-4", { ...EDGE, width: 1.3 });
  if (eye === "open") pen.circle(4.3, -6, 2.1, { fill: COLOUR.ink });

  pen.path("M3-12Q8-22 15-15", { stroke: colour, width: 1.4 });
  if (eye !== "out") pen.light(15.5, -13.5, 9, COLOUR.cyan);
  pen.circle(15.5, -13.5, 2.4, { fill: eye === "out" ? COLOUR.dim : COLOUR.white });
}

/** Paints what faces right so that it faces `direction`, and is never upside down. */
export function facing(pen: Pen, x: number, y: number, direction: Direction, paintRight: () => void): void {
  if (direction === LEFT) pen.at(x, y, 0, paintRight, -1);
  else pen.at(x, y, (direction * Math.PI) / 2, paintRight);
}

export function drawVaz(pen: Pen, x: number, y: number, direction: Direction, pose: Pose): void {
  pen.sprite(`vaz ${direction} ${pose.seat} ${pose.mouth} ${pose.eye}`, x, y, 28, () =>
    facing(pen, 0, 0, direction, () => paint(pen, pose)),
  );
}

/** What is left of him. */
export function drawBones(pen: Pen): void {
  const bone = COLOUR.text;
  pen.path("M4 0H-12L-18-6M-12 0L-18 6M-1-9Q1 0-1 9M-5-8Q-3 0-5 8M-9-5Q-7 0-9 5", {
    stroke: bone,
    width: 1.8,
  });
  pen.path("M3-10Q13-9 14-1L9 1L14 3Q12 10 3 10Q5 0 3-10", { fill: bone });
  pen.path("M6-6L10-2M10-6L6-2", { stroke: COLOUR.ink, width: 1.3 });
}
