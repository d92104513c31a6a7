import type { BusyMoment } from "../../core/game.ts";
import type { Options } from "./rules/options.ts";

export const busiest: BusyMoment<Options>[] = [
  { name: "Classic", bots: ["regular"], seed: 10, options: { level: 9 }, ticks: 630 },
  { name: "Remix", bots: ["ace", "ace"], seed: 10, options: { mode: "remix", level: 9 }, ticks: 1830 },
];
