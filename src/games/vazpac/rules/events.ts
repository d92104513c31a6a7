import type { Point } from "../../../core/geometry.ts";
import type { FoodKind } from "./menu.ts";
import type { GhostColour } from "./state.ts";

interface Deed extends Point {
  seat: number;
}

export type Event =
  | {
      type:
        | "game-start"
        | "level-start"
        | "go"
        | "level-clear"
        | "life-lost"
        | "game-over"
        | "scatter"
        | "chase";
    }
  | { type: "scene-bar"; scene: number; bar: number }
  | (Deed & { type: "pellet"; left: number })
  | (Deed & { type: "pill" | "caught" | "rescue" | "extra-life" | "shot" | "sneeze" | "retch" })
  | (Deed & { type: "food-eaten"; kind: FoodKind })
  | (Deed & { type: "ghost-shot"; flown: number })
  | (Deed & {
      type: "ghost-eaten";
      colour: GhostColour;
      points: number;
      chain: number;
      humbled: boolean;
      scareLeft: number;
    })
  | (Point & { type: "food-comes" | "food-goes"; kind: FoodKind })
  | (Point & { type: "ghost-back"; colour: GhostColour })
  | (Point & { type: "flare" | "demon" | "bullet-burst" });

export type Emit = (event: Event) => void;
