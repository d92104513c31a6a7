import type { BusyMoment } from "../../core/game.ts";
import type { Options } from "./rules/options.ts";

export const busiest: BusyMoment<Options>[] = [
  { name: "Classic, level 9", bots: ["ace"], seed: 12, options: { level: 9 }, ticks: 4140 },
  {
    name: "Remix co-op, level 11",
    bots: ["ace", "ace"],
    seed: 8,
    options: { mode: "remix", level: 11 },
    ticks: 2220,
  },
];
