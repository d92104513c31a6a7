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
  {
    name: "Classic, behind the wall",
    bots: ["ace"],
    seed: 2,
    options: { difficulty: "hard", level: 3 },
    ticks: 5825,
  },
  { name: "Remix, many balls", bots: ["ace"], seed: 4, options: { mode: "remix", level: 5 }, ticks: 1029 },
];
