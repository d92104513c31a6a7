import type { Skill } from "../../core/game.ts";
import type { MatchOptions } from "./rules/options.ts";

/** Bot runs, and the tick at which the busiest 5 s of each begin. */
export const busiest: {
  name: string;
  bots: Skill[];
  seed: number;
  options: Partial<MatchOptions>;
  ticks: number;
}[] = [
  { name: "Classic", bots: ["ace", "ace"], seed: 6, options: { mode: "classic" }, ticks: 3270 },
  {
    name: "Remix",
    bots: ["ace", "ace", "ace", "ace"],
    seed: 6,
    options: { mode: "remix", arena: "belt", ending: "endless" },
    ticks: 3150,
  },
];
