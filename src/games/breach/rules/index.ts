import type { Rules, Standing } from "../../../core/rules.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import { start } from "./campaign.ts";
import type { Event } from "./events.ts";
import { levelFormat } from "./level-format.ts";
import { boards, fields, type Options } from "./options.ts";
import { againstClock, type State } from "./state.ts";
import { step } from "./step.ts";
import { TIME_ATTACK } from "./tuning.ts";

/** Points, or against the clock hundredths of a second. */
export const scoreOf = ({ options, clock, score }: State): number =>
  againstClock(options) ? Math.round((100 * Math.min(clock, TIME_ATTACK.limit)) / TICKS_PER_SECOND) : score;

const standing = (state: State): Standing => ({
  scores: state.demo ? [] : [scoreOf(state)],
  level: state.level,
  lives: state.lives,
  over: state.phase === "won" || state.phase === "over",
  winners: state.phase === "won" ? [0] : [],
});

export const rules: Rules<State, Options, Event> = {
  id: "breach",
  fields,
  boards,
  seats: () => ({ min: 1, max: 1 }),
  revision: () => 1,
  timed: againstClock,
  start,
  step,
  standing,
  levels: levelFormat,
};
