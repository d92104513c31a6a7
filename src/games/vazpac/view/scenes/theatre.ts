// What the intermissions share. Each is a pure function of `t`, the seconds since it began.
import { clamp, mix } from "../../../../core/geometry.ts";
import { COLOUR } from "../../../../core/palette.ts";
import type { Pen } from "../../../../core/pen.ts";
import { type Direction, RIGHT } from "../../rules/grid.ts";
import { drawGhost, type GhostPose, SWISH_FRAMES } from "../ghosts.ts";
import { drawVaz, MOUTH_FRAMES, type Pose } from "../vaz.ts";

export interface Scene {
  title: string;
  /** A bar for each second, between "|". */
  music: string;
  draw(pen: Pen, t: number): void;
}

export const FLOOR = 470;
/** How much larger the actors are than in the maze. */
export const ZOOM = 3.2;

/** Eases through `keys`, which are time, value, time, value and so on. */
export function track(t: number, ...keys: number[]): number {
  let at = 0;
  while (at + 4 < keys.length && t > keys[at + 2]!) at += 2;
  const share = clamp((t - keys[at]!) / (keys[at + 2]! - keys[at]!), 0, 1);
  return mix(keys[at + 1]!, keys[at + 3]!, share * share * (3 - 2 * share));
}

export const during = (t: number, from: number, to: number): boolean => t >= from && t < to;

/** Vaz's mouth frame as he swims. */
export const chomping = (t: number): number => Math.floor(t * 16) % MOUTH_FRAMES;

/** Vaz, at the origin. */
export function vaz(pen: Pen, mouth: number, eye: Pose["eye"] = "open", direction: Direction = RIGHT): void {
  drawVaz(pen, 0, 0, direction, { seat: 0, mouth, eye });
}

/** A ghost, at the origin. */
export function ghost(
  pen: Pen,
  t: number,
  colour: GhostPose["colour"],
  look: GhostPose["look"],
  direction: Direction,
): void {
  drawGhost(pen, 0, 0, { colour, look, direction, swish: Math.floor(t * 8) % SWISH_FRAMES });
}

/** Words that pop up at `from` and stay for `length` seconds. */
export function say(
  pen: Pen,
  t: number,
  from: number,
  length: number,
  words: string,
  x: number,
  y: number,
  size = 24,
): void {
  if (!during(t, from, from + length)) return;
  const lettering = { size, colour: size > 40 ? COLOUR.gold : COLOUR.text, align: "center" } as const;
  pen.at(x, y, -0.08, () => pen.text(words, 0, 0, lettering), track(t - from, 0, 0.3, 0.1, 1.2, 0.2, 1));
}

/** Drops that fly out from a place for a second, in a fan about `angle`. */
export function spray(
  pen: Pen,
  age: number,
  x: number,
  y: number,
  angle: number,
  fan: number,
  colour: string,
): void {
  if (!during(age, 0, 1)) return;
  for (let i = 0; i < 28; i++) {
    const heading = angle + fan * Math.sin(i * 2.4);
    const distance = Math.sqrt(age) * (90 + 14 * i);
    pen.circle(x + distance * Math.cos(heading), y + distance * Math.sin(heading), 2 + (i % 4), {
      fill: colour,
      alpha: 1 - age,
    });
  }
}
