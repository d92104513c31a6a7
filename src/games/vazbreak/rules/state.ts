import type { Point } from "../../../core/geometry.ts";
import type { Random } from "../../../core/random.ts";
import type { Options } from "./options.ts";
import type { Pickup } from "./pickup-kinds.ts";

export interface Wall {
  name: string;
  /** One tile a cell, row by row. A slider is listed in the cell that it started from. */
  cells: string;
  /** Blocks still to break. */
  left: number;
  /** The percentage of coloured blocks that drop a pick-up. */
  drops: number;
  /** How far the sliders have gone, in px, and which way they are going. */
  shift: number;
  drift: number;
}

export interface Ball extends Point {
  id: number;
  vx: number;
  vy: number;
  /** Which of the three vertical speeds it has reached. */
  pace: number;
  /** While it sits on the paddle: where, from -1 to 1, and the tick at which it leaves by itself. */
  held: { share: number; until: number } | null;
  /** Bounces since it last changed anything. */
  idle: number;
}

export interface Paddle {
  /** Its middle, now and a tick ago. */
  x: number;
  fromX: number;
  width: number;
  /** Ticks for which a key has been held, negative for left. */
  push: number;
  /** When it last returned a ball, and where it stood. */
  hitAt: number;
  hitX: number;
}

interface Drop extends Point {
  kind: Pickup;
}

/** Something that will happen to a cell. `x` and `y` are where it comes from. */
export interface Fuse extends Point {
  kind: "blast" | "strike" | "sprout";
  cell: number;
  at: number;
}

export interface State {
  options: Omit<Options, "custom">;
  /** The wall is a player's own. */
  custom: boolean;
  random: Random;
  tick: number;
  phase: "demo" | "play" | "missed" | "cleared" | "lost" | "won";
  phaseAt: number;
  score: number;
  level: number;
  paddles: number;
  wall: Wall;
  paddle: Paddle;
  balls: Ball[];
  nextBall: number;
  drops: Drop[];
  bolts: Point[];
  fuses: Fuse[];
  /** The tick at which each pick-up wears off. */
  powers: Partial<Record<Pickup, number>>;
  /** Whether Serve was down on the last tick. */
  serving: boolean;
  /** Blocks broken since the paddle last touched a ball. */
  combo: number;
  /** Returns in a row with the tip of the paddle. */
  tips: number;
  /** When a block was last hurt, or a ball served. */
  progressAt: number;
  /** The story of this wall so far. */
  round: { level: number; began: number; misses: number; pickups: number };
}

export const has = (state: State, power: Pickup): boolean =>
  state.options.always === power || (state.powers[power] ?? 0) > state.tick;

export const isRemix = (state: State): boolean => state.options.mode === "remix";
