import type { Rules } from "../../../core/rules.ts";
import type { Event } from "./events.ts";
import { format } from "./format.ts";
import { boards, fields, type Options } from "./options.ts";
import { start } from "./start.ts";
import type { State } from "./state.ts";
import { step } from "./step.ts";

export const rules: Rules<State, Options, Event> = {
  id: "vazbreak",
  fields,
  boards,
  seats: () => ({ min: 1, max: 1 }),
  revision: () => 1,
  start,
  step,
  standing: ({ phase, score, level, paddles }) => ({
    scores: phase === "demo" ? [] : [score],
    level,
    lives: paddles,
    over: phase === "lost" || phase === "won",
    winners: phase === "won" ? [0] : [],
  }),
  levels: format,
};
