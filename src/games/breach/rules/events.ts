import type { Point } from "../../../core/geometry.ts";
import type { ItemKind } from "./grid.ts";

/** Where something happened to a ball, and the way that it went on. */
export type Touch = Point & { heading: number };

export type Event =
  | (Touch & { type: "serve" | "wall-hit" | "nudge" | "fire-out" })
  | (Touch & { type: "paddle-hit"; face: "outer" | "inner" | "tip" })
  /** Any ball on the spikes. If it was the last in play, `life-lost` follows. */
  | (Touch & { type: "ball-spiked" })
  /** `chain` is 0 where no ball did it. */
  | (Touch & { type: "block-break"; block: string; points: number; chain: number; homing: boolean })
  | (Point & { type: "item-freed" | "item-caught" | "item-missed" | "item-dodged"; kind: ItemKind })
  | (Point & { type: "blast" })
  | { type: "life-lost"; timed: boolean }
  | { type: "level-start"; first: boolean }
  | { type: "level-clear"; last: boolean }
  | { type: "spikes-in" | "spikes-out" | "power-over" | "game-over" };

export type Emit = (event: Event) => void;
