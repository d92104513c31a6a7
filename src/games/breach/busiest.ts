import type { Skill } from "../../core/game.ts";
import type { Options } from "./rules/options.ts";

/** Bot runs, and the tick at which the busiest 5 s of each begin. */
export const busiest: {
  name: string;
  bots: Skill[];
  seed: number;
  options: Partial<Options>;
  ticks: number;
}[] = [
  { name: "Campaign", bots: ["ace"], seed: 4, options: { level: 26 }, ticks: 12_180 },
  {
    name: "Time attack, item shower",
    bots: ["ace"],
    seed: 2,
    options: { mode: "time-attack", level: 24, items: "shower" },
    ticks: 7170,
  },
];
