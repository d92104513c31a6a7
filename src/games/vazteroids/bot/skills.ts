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
  /** The fewest ticks between its shots. */
  trigger: number;
  /** How many ticks ahead it sees a collision coming. */
  foresight: number;
  /** The chance that it is watching its back at any moment. */
  alertness: number;
  /** How far it will fly for a pick-up. */
  greed: number;
}

export const HANDS: Record<(typeof SKILLS)[number], Hands> = {
  novice: {
    reaction: seconds(0.75),
    aimError: degrees(20),
    lead: 0.1,
    slack: 45,
    trigger: 26,
    foresight: 25,
    alertness: 0.2,
    greed: 150,
  },
  regular: {
    reaction: seconds(0.5),
    aimError: degrees(11),
    lead: 0.5,
    slack: 20,
    trigger: 18,
    foresight: 35,
    alertness: 0.45,
    greed: 220,
  },
  expert: {
    reaction: seconds(0.28),
    aimError: degrees(5),
    lead: 0.8,
    slack: 6,
    trigger: 13,
    foresight: 50,
    alertness: 0.75,
    greed: 300,
  },
  ace: {
    reaction: seconds(0.13),
    aimError: degrees(1),
    lead: 1,
    slack: 0,
    trigger: 0,
    foresight: 60,
    alertness: 1,
    greed: 400,
  },
};
