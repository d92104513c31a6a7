import type { BusyMoment } from "../../core/game.ts";
import type { Options } from "./rules/options.ts";

export const busiest: BusyMoment<Options>[] = [
  { name: "Campaign", bots: ["ace"], seed: 4, options: { level: 26 }, ticks: 12_180 },
  {
    name: "Time attack, item shower",
    bots: ["ace"],
    seed: 2,
    options: { mode: "time-attack", level: 24, items: "shower" },
    ticks: 7170,
  },
];
