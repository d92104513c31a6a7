import type { Point } from "../../../core/geometry.ts";
import type { Pickup } from "./pickup-kinds.ts";

export type Event =
  | { type: "level-start" | "game-over" | "victory" }
  | { type: "level-clear"; balls: number }
  | (Point & {
      type:
        | "serve"
        | "paddle-hit"
        | "wall-hit"
        | "floor-hit"
        | "speed-up"
        | "ball-lost"
        | "life-lost"
        | "laser"
        | "blast"
        | "strike"
        | "sprout"
        | "unlock";
    })
  | (Point & { type: "block-hurt" | "block-held"; tile: string })
  | (Point & {
      type: "block-broken";
      tile: string;
      row: number;
      points: number;
      combo: number;
      outright: boolean;
    })
  | { type: "combo"; multiplier: number }
  | (Point & { type: "pickup"; kind: Pickup });

export type Emit = (event: Event) => void;
