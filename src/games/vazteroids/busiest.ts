import type { Skill } from "../../core/game.ts";
import type { Options } from "./rules/options.ts";

/** Bot runs, and the tick at which the busiest five seconds of each begin. The benchmark plays from there. */
export const busiest: {
  name: string;
  bots: Skill[];
  seed: number;
  options: Partial<Options>;
  ticks: number;
}[] = [
  { name: "Classic", bots: ["regular"], seed: 10, options: { level: 9 }, ticks: 630 },
  { name: "Remix", bots: ["ace", "ace"], seed: 10, options: { mode: "remix", level: 9 }, ticks: 1830 },
];
