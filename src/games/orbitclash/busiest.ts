import type { BusyMoment } from "../../core/game.ts";
import type { MatchOptions } from "./rules/options.ts";

export const busiest: BusyMoment<MatchOptions>[] = [
  { name: "Classic", bots: ["ace", "ace"], seed: 6, options: { mode: "classic" }, ticks: 3270 },
  {
    name: "Remix",
    bots: ["ace", "ace", "ace", "ace"],
    seed: 6,
    options: { mode: "remix", arena: "belt", ending: "endless" },
    ticks: 3150,
  },
];
