import type { BusyMoment } from "../../core/game.ts";
import type { Options } from "./rules/options.ts";

export const busiest: BusyMoment<Options>[] = [
  {
    name: "Classic, behind the wall",
    bots: ["ace"],
    seed: 2,
    options: { difficulty: "hard", level: 3 },
    ticks: 5825,
  },
  { name: "Remix, many balls", bots: ["ace"], seed: 4, options: { mode: "remix", level: 5 }, ticks: 1029 },
];
