import { replayOf } from "../../src/core/replay.ts";
import { readSetup } from "../../src/core/rules.ts";
import { seatBot, simulate } from "../../src/core/simulate.ts";
import { seconds } from "../../src/core/time.ts";

const MINUTES = { short: 1, long: 30 };
/** What keeps a game going that would otherwise soon be won. */
const PROLONGING = { orbitclash: { ending: "endless" } };

/** For each of a game's modes, the first minute and the first half hour of a run by aces, or as much as it lasts. */
export function recordRuns(game) {
  const { rules, about } = game;
  return rules.fields.mode.choices.map(({ value: mode, label }) => {
    const setup = readSetup(rules, { seed: 1, options: { mode, ...PROLONGING[rules.id] } });
    const record = (minutes) => {
      const bots = Array.from({ length: setup.seats }, (_, seat) => seatBot(game, "ace", setup.seed, seat));
      return replayOf(simulate(rules, setup, bots, { ticks: seconds(60 * minutes) }), []);
    };
    return {
      label: `${about.title}: ${label}`,
      rules,
      short: record(MINUTES.short),
      long: record(MINUTES.long),
    };
  });
}
