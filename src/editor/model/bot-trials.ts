// How bots of several skills get on with a level.
import type { Game, Skill } from "../../core/game.ts";
import type { Level } from "../../core/level.ts";
import { seconds } from "../../core/time.ts";
import { Attempt } from "./attempt.ts";

export const TRIALS = {
  /** The best goes first, since it answers whether the level can be cleared at all. */
  skills: ["ace", "regular", "novice"],
  seeds: [1, 2, 3],
  patience: seconds(300),
} as const;

export interface Verdict {
  skill: Skill;
  /** How many of its tries cleared the level. */
  cleared: number;
  /** The middle one of those by time, or with none, the first try. */
  typical: { seed: number; ticks: number; outcome: Attempt["outcome"] };
}

/** Yields after every tick, so that it can be run a little at a time, and with a verdict as each skill finishes. */
export function* botTrials(game: Game, level: Level): Generator<Verdict | undefined, void> {
  for (const skill of TRIALS.skills) {
    const tries: Verdict["typical"][] = [];
    for (const seed of TRIALS.seeds) {
      const attempt = new Attempt(game, level, seed, skill);
      while (!attempt.outcome && attempt.ticks < TRIALS.patience) {
        attempt.step();
        yield;
      }
      tries.push({ seed, ticks: attempt.ticks, outcome: attempt.outcome });
    }
    const clears = tries.filter(({ outcome }) => outcome === "cleared").sort((a, b) => a.ticks - b.ticks);
    yield { skill, cleared: clears.length, typical: clears[clears.length >> 1] ?? tries[0]! };
  }
}
