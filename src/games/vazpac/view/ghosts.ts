// The ghosts are wisps with one curling tail. Each colour has a head and a face of its own.
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { type Direction, DX, DY, LEFT } from "../rules/grid.ts";
import type { GhostColour } from "../rules/state.ts";

/** `head` runs over the top, from the left shoulder to the right. `voice` multiplies the pitch of its cry. */
export const GHOSTS: Record<GhostColour, { tint: string; shade: string; voice: number; head: string }> = {
  red: {
    tint: "#ff6b7d",
    shade: "#e82a55",
    voice: 1,
    head: "Q-14-8-10-14Q-8-9-5-10Q-7-16-1-21Q0-14 4-12Q7-12 7-16Q13-8 12 0",
  },
  green: {
    tint: "#6bffbc",
    shade: "#14b87c",
    voice: 0.67,
    head: "Q-13 8-17 5Q-20-3-13-10Q0-19 13-10Q20-3 17 5Q13 8 12 0",
  },
  blue: {
    tint: "#7cc8ff",
    shade: "#2f74f0",
    voice: 1.5,
    head: "Q-12-9-5-14Q-8-17-14-15Q-7-24 3-17Q12-11 12 0",
  },
  violet: {
    tint: "#cfa8ff",
    shade: "#8a4cf0",
    voice: 1.19,
    head: "V-8H-17L-15-11H-9L-7-20L0-18L7-20L9-11H15L17-8H12V0",
  },
};

export const SWISH_FRAMES = 4;

export interface GhostPose {
  colour: GhostColour;
  /** `blinking` is a scare about to end, and a `sheet` has lost its eyes. */
  look: "normal" | "scared" | "blinking" | "demonic" | "eyes" | "sheet";
  direction: Direction;
  swish: number;
}

const INK = { stroke: COLOUR.ink, width: 1.5 } as const;

const ONE_EYE = [{ x: 0, radius: 6.5 }];
const TWO_EYES = [-4.6, 4.6].map((x) => ({ x, radius: 4 }));
const eyesOf = (colour: GhostColour): typeof ONE_EYE => (colour === "blue" ? ONE_EYE : TWO_EYES);

function paintEyes(pen: Pen, { colour, direction }: GhostPose): void {
  for (const { x, radius } of eyesOf(colour)) {
    pen.circle(x, -3, radius, { fill: COLOUR.white });
    pen.circle(x + 0.42 * radius * DX[direction], -3 + 0.42 * radius * DY[direction], radius / 2, {
      fill: COLOUR.ink,
    });
  }
}

function paintFace(pen: Pen, pose: GhostPose): void {
  const { colour } = pose;
  if (colour === "violet") pen.path("M-12-7.5H12V0Q6 4 0 0Q-6 4-12 0Z", { fill: "#2a1060" });
  paintEyes(pen, pose);
  if (colour === "red") {
    pen.path("M-9-8.5L-1.5-5M9-8.5L1.5-5", { ...INK, width: 2.4 });
    pen.path("M-6 4Q0 6 6 3Q4 10-1 9.5Q-5 8-6 4", { fill: COLOUR.ink });
    pen.path("M-4 4.5L-2.5 7.5L-1 5L1 5L2.5 7.5L4 4Z", { fill: COLOUR.white });
  } else if (colour === "green") {
    pen.path("M-9-3.5A4.4 4.4 0 0 1-.2-4.5ZM9-3.5A4.4 4.4 0 0 0 .2-4.5Z", { fill: "#0c8a5e" });
    pen.path("M-4 7Q0 3.5 4 7", INK);
  } else if (colour === "blue") {
    pen.path("M1 7.5v2a2.2 2.2 0 0 0 4.4 0V7Z", { fill: "#ff8fb0" });
    pen.path("M-5 6Q1 9 7 5.5", INK);
  } else pen.path("M-3 7Q3 8.5 6 4.5", INK);
}

function paintFright(pen: Pen, colour: GhostColour): void {
  for (const { x, radius } of eyesOf(colour)) {
    pen.circle(x, -1 - radius * 0.7, radius, { fill: COLOUR.white, ...INK, width: 1 });
    pen.circle(x, -1 - radius * 0.7, radius / 4, { fill: COLOUR.ink });
  }
  pen.path("M-3.5 9Q-4 2 0 2Q4 2 3.5 9Q0 7 -3.5 9", { fill: COLOUR.ink });
  pen.path("M17-14Q21-8 17-7Q13-8 17-14", { fill: COLOUR.cyan });
}

export function paintHorns(pen: Pen): void {
  pen.path("M-10-6Q-19-11-14-22Q-12-14-4-11ZM10-6Q19-11 14-22Q12-14 4-11Z", { fill: "#fff0d0" });
}

function paintDemon(pen: Pen, body: string, swish: number): void {
  pen.light(0, 0, 30, "#ff2a10", 0.75);
  const wings = "M9 0L20-9L24 3L19 1L17 7L12 5ZM-9 0L-20-9L-24 3L-19 1L-17 7L-12 5Z";
  pen.at(
    0,
    0,
    0,
    () => pen.path(wings, { fill: "#4a0410", stroke: "#ff5030", width: 1 }),
    1,
    1 + 0.3 * swish,
  );
  paintHorns(pen);
  pen.path(body, { fill: "#7a0618", stroke: "#ff5030", width: 1.4 });
  pen.path("M-9-7L-1.5-2Q-8 1-9-7M9-7L1.5-2Q8 1 9-7", { fill: "#ffe93e" });
  pen.path("M-8 2Q0 6 8 2Q5 11 0 11Q-5 11-8 2", { fill: COLOUR.ink });
  pen.path("M-7 2.5L-4.5 8.5L-3 4L0 7L3 4L4.5 8.5L7 2.5L0 4Z", { fill: COLOUR.white });
}

function paint(pen: Pen, pose: GhostPose): void {
  const { colour, look, direction } = pose;
  const { tint, shade, head } = GHOSTS[colour];
  if (look === "eyes") {
    pen.light(0, -3, 15, shade, 0.7);
    return paintEyes(pen, pose);
  }
  const swish = Math.sin((2 * Math.PI * pose.swish) / SWISH_FRAMES);
  const top = look === "demonic" ? "Q-12-13 0-13Q12-13 12 0" : head;
  const body = `M-12 0${top}C12 9 6 15-3 15Q-11 ${16 + swish} -18 ${11 + 3 * swish}Q-11 ${11 + swish} -10 7Q-12 4-12 0`;
  const flip = direction === LEFT ? -1 : 1;
  if (look === "demonic") return pen.at(0, 0, 0, () => paintDemon(pen, body, swish), flip);

  const scared = look === "scared";
  const colours = scared ? [COLOUR.white, "#fff7c8", "#ffe14e"] : [tint, shade];
  pen.light(0, 0, 26, scared ? COLOUR.white : shade, scared ? 0.25 : 0.5);
  pen.at(0, 0, 0, () => pen.path(body, { fill: { colours, along: [0, -14, 0, 15] } }), flip);
  if (scared || look === "blinking") paintFright(pen, colour);
  else if (look === "normal") pen.at(DX[direction], DY[direction], 0, () => paintFace(pen, pose));
}

export function drawGhost(pen: Pen, x: number, y: number, pose: GhostPose): void {
  pen.sprite(`ghost ${pose.colour} ${pose.look} ${pose.direction} ${pose.swish}`, x, y, 30, () =>
    paint(pen, pose),
  );
}
