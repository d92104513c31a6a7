// Timers count down, in ticks, and only during play.
import type { Random } from "../../../core/random.ts";
import type { Direction, Mover } from "./grid.ts";
import type { FoodKind } from "./menu.ts";
import type { Options } from "./options.ts";

/** An input has a bit for each direction held, and one for fire. */
export const steering = (direction: Direction): number => 1 << direction;
export const FIRE = 16;
export const ALL_BUTTONS = 31;

export interface Vaz extends Mover {
  seat: number;
  score: number;
  /** The last tick's input, and the part of it that was newly pressed. */
  held: number;
  pressed: number;
  wanted: Direction;
  /** How much longer `wanted` counts. */
  memory: number;
  /** Ticks spent moving, which work his jaw. */
  strokes: number;
  gun: number;
  reload: number;
  fit: { kind: "sneeze" | "retch"; left: number } | null;
  /** He waits for a rescue. When every Vaz is caught, a life is lost. */
  caught: boolean;
  /** Until a touch can free him. */
  sealed: number;
  shield: number;
}

export type GhostColour = "red" | "green" | "blue" | "violet";
export type Mood = "normal" | "scared" | "flaring" | "demonic" | "eyes";

export interface Ghost extends Mover {
  colour: GhostColour;
  mood: Mood;
  /** Until a scare, a flare or a demonic spell ends. */
  moodLeft: number;
  /** This scare cut a demonic spell short. */
  humbled: boolean;
  /** Until it leaves the jail. */
  sentence: number;
}

export interface Food extends Mover {
  kind: FoodKind;
  left: number;
}

export interface Bullet extends Mover {
  seat: number;
  left: number;
}

/** What has happened on this level. */
interface Progress {
  ticks: number;
  deaths: number;
  ghostsEaten: number;
  demons: number;
  extraLife: boolean;
}

export type Phase = "ready" | "play" | "dying" | "clear" | "scene" | "over";

export interface State {
  options: Omit<Options, "custom">;
  /** A player's own maze: clearing it ends the run. */
  custom: boolean;
  random: Random;
  tick: number;
  phase: Phase;
  /** Ticks since the phase began. */
  clock: number;
  level: number;
  lives: number;
  /** `tiles` is its rows joined, as it was before anything was eaten. */
  maze: { name: string; hue: number; tiles: string };
  /** The same tiles, less what has been eaten. */
  pellets: string;
  pelletsLeft: number;
  progress: Progress;
  /** Ghosts eaten in this chain. */
  chain: number;
  untilDemon: number;
  untilFood: number;
  /** The next food is to be a gun, where the level has them. */
  gunDue: boolean;
  /** Each kind of food eaten in this run. */
  tasted: FoodKind[];
  vazes: Vaz[];
  ghosts: Ghost[];
  foods: Food[];
  bullets: Bullet[];
}

export const isDemo = (state: State): boolean => state.vazes.length === 0;
