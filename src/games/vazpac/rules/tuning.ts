// Distances are in px, times in ticks and speeds in px a tick. A pair is a range, both ends included.
// Speeds are whole eighths, which add up exactly, so that movers land on the centres of cells.
import { seconds } from "../../../core/time.ts";

export const VAZ = {
  speed: 3,
  lives: 5,
  /** How long a tapped direction is remembered. */
  memory: seconds(0.25),
  /** How far before or after a junction's centre a turn is taken. */
  turnWindow: 12,
  /** How long a sneeze or a retch shows. */
  fit: 45,
  /** Before a touch can free him. Without it, partners who kept close could never both be caught. */
  sealed: seconds(1),
  /** After a rescue. */
  shield: seconds(2),
} as const;

/** Between centres. Nothing closes by this much in a tick, so nothing can pass through anything. */
export const REACH = { ghost: 17, food: 20, bullet: 16, pellet: 10, rescue: 22 } as const;

export const PHASE_TICKS = {
  ready: seconds(2),
  dying: seconds(2),
  clear: seconds(2),
  scene: seconds(9),
} as const;

/** The end of the ready phase, when "Ready!" gives way to "Go!". */
export const GO_TICKS = seconds(0.5);

export const SCENE = {
  count: 3,
  /** Music and noises come a bar at a time, so that they stop with a skip. */
  bar: seconds(1),
  /** A key pressed sooner was still meant for the maze. */
  skipFrom: seconds(0.5),
} as const;

export const POINTS = { pellet: 5, pill: 25, ghost: 100, doublings: 8, extraLife: 10_000 } as const;

export const MOST_PILLS = 20;

/** Wall colours, from 1. The first three are blue, green and red. */
export const HUES = { classic: 3, all: 7 } as const;

export const GHOST = {
  most: 9,
  jailStay: [10, 309],
  jailSpeed: 1,
  eyesSpeed: 10,
  scaredShare: 0.5,
  /** The end of a scare. */
  blink: 60,
  /** How often a scared ghost takes the way that leads furthest from Vaz. */
  flees: 0.8,
} as const;

export const SCARE = { base: 650, perLevel: 50, least: 200 } as const;

/** Classic: how often each colour heads for Vaz at a junction. */
export const KEENNESS = { blue: 0.7, green: 0.8, red: 0.9 } as const;

/** Remix. */
export const HUNT = {
  ambushLead: 120,
  pincerLead: 60,
  shyDistance: 180,
  scatter: seconds(6),
  chase: seconds(18),
  /** How often a hunter takes any way at all, so that none circles a wall for ever. */
  whim: 0.06,
  ghosts: { first: 4, levelsForEach: 2 },
  speed: { first: 2, perLevel: 0.125, top: 3 },
} as const;

/** The levels at which the second and third tiers of ghosts, demons and food begin. */
export const TIER_LEVELS = [3, 6] as const;

/** Lists are by tier. */
export const TIER_GHOSTS = [3, 6, 9] as const;

export const DEMON = {
  warning: seconds(1.25),
  lasts: [100, 599],
  atOnce: [0, 1, 3],
  gap: [seconds(7), seconds(15)],
  speed: 3,
  /** In the third tier, up to the difficulty's top speed. */
  speedPerLevel: 0.25,
  /** With this few pellets left and no demon yet, even a scared ghost may turn. */
  overdue: 80,
} as const;

export const DIFFICULTY = {
  easy: { ghostSpeed: [0.75, 1.5, 2.25], hunterSpeed: -0.5, demonSpeed: [3.25, 3.5], scare: 1.5 },
  normal: { ghostSpeed: [1, 2, 3], hunterSpeed: 0, demonSpeed: [3.5, 4.5], scare: 1 },
  hard: { ghostSpeed: [2, 2.5, 3], hunterSpeed: 0.375, demonSpeed: [4.5, 6], scare: 0.75 },
} as const;

export const FOOD = {
  most: 20,
  speed: 1,
  lasts: [1000, 2999],
  gap: [seconds(4), seconds(9)],
  feastGap: [seconds(0.5), seconds(1.5)],
} as const;

export const GUN = { lasts: 1000, speed: 9, flight: 20, reload: 6, most: 5 } as const;
