import type { Skill } from "../../../core/game.ts";
import { seconds } from "../../../core/time.ts";
import { degrees } from "../../../core/trig.ts";

export interface Talent {
  /** Ticks between fresh looks at its aim, and at its course. */
  aimEvery: number;
  planEvery: number;
  /** The most that its aim is out by. */
  wobble: number;
  /** Ticks that it waits after a shot, at the least. */
  trigger: number;
  /** How much it minds a bullet on its way: 0 to 1. */
  wariness: number;
  /** Whether it looks for shots that curve round a planet or come off a wall. */
  trickShots: boolean;
}

export const TALENTS: Readonly<Record<Exclude<Skill, "idle">, Talent>> = {
  novice: {
    aimEvery: 30,
    planEvery: 36,
    wobble: degrees(26),
    trigger: seconds(0.9),
    wariness: 0,
    trickShots: false,
  },
  regular: {
    aimEvery: 18,
    planEvery: 28,
    wobble: degrees(15),
    trigger: seconds(0.5),
    wariness: 0.1,
    trickShots: false,
  },
  expert: {
    aimEvery: 12,
    planEvery: 20,
    wobble: degrees(9),
    trigger: seconds(0.35),
    wariness: 0.35,
    trickShots: true,
  },
  ace: { aimEvery: 4, planEvery: 12, wobble: degrees(1), trigger: 0, wariness: 1, trickShots: true },
};
