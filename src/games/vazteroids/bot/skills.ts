import type { SKILLS } from "../../../core/game.ts";
import { seconds } from "../../../core/time.ts";
import { degrees } from "../../../core/trig.ts";

export interface Hands {
  /** Ticks to notice something new, and between changes of mind. */
  reaction: number;
  /** The most that its idea of the right heading is out by. */
  aimError: number;
  /** How much of a target's motion it allows for: 0 to 1. */
  lead: number;
  /** How far wide of a target it still thinks a shot worth taking, in pixels. */
  slack: number;
  /** How many ticks ahead it sees a collision coming. */
  foresight: number;
  /** The chance that it is watching its back at any moment. */
  alertness: number;
  /** How far it will fly for a pick-up. */
  greed: number;
}

export const HANDS: Record<(typeof SKILLS)[number], Hands> = {
  novice: {
    reaction: seconds(0.6),
    aimError: degrees(14),
    lead: 0.2,
    slack: 45,
    foresight: 30,
    alertness: 0.3,
    greed: 150,
  },
  regular: {
    reaction: seconds(0.4),
    aimError: degrees(8),
    lead: 0.6,
    slack: 22,
    foresight: 40,
    alertness: 0.55,
    greed: 220,
  },
  expert: {
    reaction: seconds(0.25),
    aimError: degrees(4),
    lead: 0.85,
    slack: 8,
    foresight: 50,
    alertness: 0.8,
    greed: 300,
  },
  ace: {
    reaction: seconds(0.13),
    aimError: degrees(1),
    lead: 1,
    slack: 0,
    foresight: 60,
    alertness: 1,
    greed: 400,
  },
};
