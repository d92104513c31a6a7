import type { Point } from "../../../core/geometry.ts";
import type { Random } from "../../../core/random.ts";
import type { ItemKind } from "./grid.ts";
import type { Layout } from "./layout.ts";
import type { Options } from "./options.ts";
import type { POWER_TICKS } from "./tuning.ts";

export interface Paddle {
  facing: number;
  /** The angle from its middle to each tip. */
  half: number;
  /** How far it turned in the last tick. */
  turn: number;
  struckAt: number;
}

export interface Ball extends Point {
  id: number;
  /** Its heading, of length 1. Every ball has the same speed. */
  dx: number;
  dy: number;
  /** The most that it turns towards the centre in a tick, or 0 while it flies straight. */
  homing: number;
  /** While it waits on the paddle: where, as an angle from the facing. */
  held: number | null;
  /** Blocks broken since it last touched the paddle. */
  chain: number;
  /** How much further it may fly before spikes can hurt it. */
  spared: number;
}

/** Freed from its block. */
export interface Item {
  kind: ItemKind;
  bearing: number;
  distance: number;
}

export type Power = keyof typeof POWER_TICKS;

export interface State extends Layout {
  options: Omit<Options, "custom">;
  custom: boolean;
  demo: boolean;
  random: Random;
  tick: number;
  phase: "opening" | "playing" | "lost" | "cleared" | "won" | "over";
  /** The tick on which the phase began. */
  since: number;

  level: number;
  lastLevel: number;
  name: string;
  blocksLeft: number;
  /** Counted from the level's first serve. */
  levelTicks: number;
  /** Ticks of flight since a block broke. */
  fruitless: number;
  /** No ball has been lost in this level. */
  clean: boolean;
  /** How far out the spikes are drawn: 0 to 1. */
  spikes: number;

  paddle: Paddle;
  balls: Ball[];
  ballsMade: number;
  items: Item[];
  /** The ticks left of each that is in force. */
  powers: Partial<Record<Power, number>>;

  /** Counting the one in play. */
  lives: number;
  score: number;
  /** Every level's ticks, and the penalties. */
  clock: number;
}

export const againstClock = ({ mode }: Pick<Options, "mode">): boolean => mode === "time-attack";

export function enter(state: State, phase: State["phase"]): void {
  state.phase = phase;
  state.since = state.tick;
}
