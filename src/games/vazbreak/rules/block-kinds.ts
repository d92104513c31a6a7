import { type Pickup, PICKUP_IDS, PICKUPS } from "./pickup-kinds.ts";

export interface BlockKind {
  label: string;
  /** Paid when it breaks. A wall is clear once nothing that pays is left. */
  points: number;
  /** The speed that it raises a ball to: 0, 1 or 2. */
  pace?: number;
  /** What one hit leaves, if not nothing. */
  next?: string;
  /** Nothing hurts it. */
  proof?: boolean;
  /** Which way it moves as the wall's `shift` grows. */
  slides?: number;
  holds?: Pickup;
}

export const EMPTY = ".";
/** Where a vine will grow again. Balls pass through it. */
export const BUD = ",";
export const STEEL = "#";
export const BOMB = "*";
export const GLASS = "/";
export const VINE = "%";
export const SHIELD = "^";
export const KEY = "k";
export const LOCK = "=";

/** By tile. Capitals are damaged blocks, which no level file holds. */
export const BLOCKS: Readonly<Record<string, BlockKind>> = {
  g: { label: "Green", points: 10, pace: 0 },
  c: { label: "Cyan", points: 10, pace: 0 },
  w: { label: "White", points: 10, pace: 0 },
  b: { label: "Blue", points: 20, pace: 1 },
  v: { label: "Violet", points: 20, pace: 1 },
  y: { label: "Gold", points: 20, pace: 1 },
  o: { label: "Orange", points: 50, pace: 2 },
  r: { label: "Red", points: 50, pace: 2 },
  2: { label: "Stone: two hits", points: 60, next: "A" },
  A: { label: "Cracked stone", points: 60 },
  3: { label: "Bronze: three hits", points: 100, next: "B" },
  B: { label: "Dented bronze", points: 100, next: "C" },
  C: { label: "Cracked bronze", points: 100 },
  [STEEL]: { label: "Steel: never breaks", points: 0, proof: true },
  [BOMB]: { label: "Bomb", points: 30 },
  [GLASS]: { label: "Glass: no bounce", points: 10 },
  [VINE]: { label: "Vine: grows back", points: 0 },
  [SHIELD]: { label: "Shield: safe from below", points: 80 },
  "?": { label: "Ghost: unseen until hit", points: 10, next: "w" },
  "]": { label: "Slider: right first", points: 40, slides: 1 },
  "[": { label: "Slider: left first", points: 40, slides: -1 },
  [KEY]: { label: "Key", points: 100 },
  [LOCK]: { label: "Lock: opened by the last key", points: 10, proof: true },
  ...Object.fromEntries(
    PICKUP_IDS.map((id) => [
      PICKUPS[id].char,
      { label: `Pick-up: ${PICKUPS[id].name}`, points: 20, holds: id },
    ]),
  ),
};

/** Whether a tile must go before the wall is clear. */
export const isTarget = (tile: string): boolean => !!BLOCKS[tile]?.points;
