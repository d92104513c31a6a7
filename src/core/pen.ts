import type { Box, Point } from "./geometry.ts";

/** Colours evenly spaced along a line (x0, y0, x1, y1), or from a centre outwards (x, y, radius). */
export interface Gradient {
  /** `#rrggbb` or `#rrggbbaa`. */
  colours: readonly string[];
  along: readonly [number, number, number, number] | readonly [number, number, number];
}

export interface Ink {
  fill?: string | Gradient;
  stroke?: string;
  /** Of the stroke; 2 if not given. Ends and joins are round. */
  width?: number;
  /** The strength of a soft halo round the stroke; 1 is usual. */
  glow?: number;
  alpha?: number;
  dash?: readonly number[];
}

export interface Lettering {
  size: number;
  colour: string;
  align?: "left" | "center" | "right";
  alpha?: number;
}

/**
 * Draws in the field's own units, with y down and angles clockwise.
 *
 * Without a GPU, cost follows the number of strokes and the area touched. So whatever stays still
 * belongs in `backdrop`, and whatever looks the same each time in `sprite`.
 */
export interface Pen {
  /** The player asked for less motion: nothing should flash, pulse or streak for show. */
  readonly calm: boolean;
  /** The player asked for high contrast: leave out decoration behind the play. */
  readonly contrast: boolean;
  /** `?debug` is on: draw the shapes that collide. */
  readonly debug: boolean;

  line(x0: number, y0: number, x1: number, y1: number, ink: Ink): void;
  rect(x: number, y: number, width: number, height: number, ink: Ink, corner?: number): void;
  circle(x: number, y: number, radius: number, ink: Ink): void;
  arc(x: number, y: number, radius: number, from: number, to: number, ink: Ink): void;
  polygon(points: readonly Point[], ink: Ink): void;
  polyline(points: readonly Point[], ink: Ink): void;
  /** SVG path data. It is parsed once and kept, so do not build a new string each frame. */
  path(data: string, ink: Ink): void;
  /** In Orbitron, with `y` at the middle of the capitals. Returns its width. */
  text(text: string, x: number, y: number, lettering: Lettering): number;
  /** A soft pool of light. Large ones belong in the backdrop. */
  light(x: number, y: number, radius: number, colour: string, alpha?: number): void;
  /** A tail through the places given for `id` over the last `ticks`. A jump, or a frame without it, ends it. */
  trail(
    id: string | number,
    x: number,
    y: number,
    look: { colour: string; width: number; ticks: number; alpha?: number },
  ): void;

  /** Paints with the origin at (x, y), turned and scaled. A negative `scaleX` mirrors. */
  at(x: number, y: number, angle: number, paint: () => void, scaleX?: number, scaleY?: number): void;
  fade(alpha: number, paint: () => void): void;
  /** Paints only inside an SVG path, or a box. A box must not be turned, and makes what is painted in it far cheaper. */
  clip(area: string | Box, paint: () => void): void;

  /**
   * A picture that is painted once for each `key`, about the origin and within `reach` of it, and
   * then stamped at (x, y). By far the cheapest way to draw, when not turned or scaled by `at`.
   */
  sprite(key: string, x: number, y: number, reach: number | Point, paint: () => void): void;
  /**
   * Starts every frame: fills the field with `paint`'s picture, on ink, which is painted again only
   * when `key` changes. `over` is a second such layer, for what changes now and then (blocks, pellets).
   */
  backdrop(key: string, paint: () => void, over?: { key: string | number; paint: () => void }): void;
  /** Draws the sparks, rings and flashes. Call it once, before whatever they must not hide. */
  effects(): void;
}
