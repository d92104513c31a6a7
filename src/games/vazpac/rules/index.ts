import type { Rules } from "../../../core/rules.ts";
import type { Event } from "./events.ts";
import { mazeFormat } from "./maze-format.ts";
import { boards, fields, type Options } from "./options.ts";
import { start } from "./start.ts";
import type { State } from "./state.ts";
import { step } from "./step.ts";

export const rules: Rules<State, Options, Event> = {
  id: "vazpac",
  fields,
  boards,
  seats: ({ mode }) => ({ min: 1, max: mode === "remix" ? 2 : 1 }),
  revision: () => 1,
  start,
  step,
  standing: ({ vazes, level, lives, phase, pelletsLeft }) => ({
    scores: vazes.map((vaz) => vaz.score),
    level,
    lives,
    over: phase === "over",
    winners: phase === "over" && pelletsLeft === 0 ? vazes.map((vaz) => vaz.seat) : [],
  }),
  levels: mazeFormat,
};
