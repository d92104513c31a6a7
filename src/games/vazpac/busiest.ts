import type { Skill } from "../../core/game.ts";
import type { Options } from "./rules/options.ts";

/** Bot runs for the benchmark, each with the tick at which its busiest 5 s begin. */
export const busiest: {
  name: string;
  bots: Skill[];
  seed: number;
  options: Partial<Options>;
  ticks: number;
}[] = [
  { name: "Classic, level 9", bots: ["ace"], seed: 12, options: { level: 9 }, ticks: 4140 },
  {
    name: "Remix co-op, level 11",
    bots: ["ace", "ace"],
    seed: 8,
    options: { mode: "remix", level: 11 },
    ticks: 2220,
  },
];
