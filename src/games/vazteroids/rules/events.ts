import type { Point } from "../../../core/geometry.ts";
import type { FoeKind, Kind, PickupKind, Weapon } from "./state.ts";

export interface Wreck extends Point {
  kind: Kind;
  vx: number;
  vy: number;
}

interface Kill extends Wreck {
  type: "rock-broken" | "foe-downed";
  seat: number;
  points: number;
  /** Ticks since it appeared. */
  age: number;
  /** By a bullet that had crossed a seam. */
  wrapped: boolean;
}

export type Event =
  | Kill
  /** Broken by no player. */
  | (Wreck & { type: "smash" })
  | { type: "start" | "wave" | "game-over" | "extra-ship" }
  | { type: "level-clear"; level: number }
  | { type: "pulse"; high: boolean }
  | { type: "on-target"; seat: number }
  | (Point & { type: "fire"; seat: number; angle: number; weapons: Weapon[] })
  | (Point & { type: "life-lost" | "ship-ready" | "jump" | "shield-knock"; seat: number })
  | (Point & { type: "multiplier-up" | "multiplier-down"; seat: number; multiplier: number })
  | (Point & { type: "chain"; seat: number; broken: number })
  | (Point & { type: "dent"; kind: Kind })
  | (Point & { type: "foe-arrive" | "foe-fire" | "foe-leave"; kind: FoeKind })
  | (Point & { type: "drop"; kind: PickupKind })
  | (Point & { type: "pick-up"; seat: number; kind: PickupKind });

export type Emit = (event: Event) => void;
