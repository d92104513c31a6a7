import type { Point } from "../../../core/geometry.ts";
import type { Random } from "../../../core/random.ts";
import type { ArenaName } from "./arenas.ts";
import type { HullName } from "./hulls.ts";
import type { MatchOptions } from "./options.ts";

export const INPUT = { left: 1, right: 2, thrust: 4, reverse: 8, fire: 16 } as const;

export const POWERS = ["shield", "spread", "mine", "boost", "homing", "lance"] as const;
export type Power = (typeof POWERS)[number];

/** A tick stamp for what has not happened yet. */
export const LONG_AGO = -1000;

export interface Body extends Point {
  vx: number;
  vy: number;
}

/** A body on rails round the centre: at `phase + spin * tick`, `orbit` px out. */
export interface Orbiter extends Body {
  orbit: number;
  phase: number;
  spin: number;
}

/** A planet, moon or black hole. */
export interface Well extends Orbiter {
  look: "ocean" | "ember" | "frost" | "jade" | "dune" | "moon" | "hole";
  radius: number;
  /** The acceleration at 1 px. */
  pull: number;
  reach: number;
}

export interface Rock extends Orbiter {
  radius: number;
  /** Hits that it can still take. At 0 it is gone. */
  strength: number;
  /** When it broke, or grew back. */
  since: number;
}

/** A seat's ship and score card. The same record serves every life. */
export interface Ship extends Body {
  seat: number;
  /** Allies share one. */
  side: number;
  hull: HullName;
  angle: number;
  alive: boolean;
  /** When it warped in, or was destroyed. */
  since: number;
  shields: number;
  /** 1 forward, -1 in reverse, or 0. */
  burn: number;
  firedAt: number;
  clickedAt: number;
  minedAt: number;
  hitAt: number;
  /** The direction from which that hit came. */
  hitFrom: number;
  /** A bit for each later seat whose ship it is in contact with. */
  touching: number;
  power: Power | null;
  powerUntil: number;
  /** The angle that it has coasted round a well. */
  coasted: number;
  skimming: boolean;
  /** Kills in this life. */
  streak: number;
  kills: number;
  defeats: number;
  suicides: number;
  /** Its side's match points. */
  points: number;
}

export interface Bullet extends Body {
  id: number;
  seat: number;
  /** Pellets are a spread's side shots. */
  kind: "plain" | "pellet" | "homing" | "lance";
  until: number;
  /** The direction in which it set off. */
  course: number;
  bounced: boolean;
}

export interface Mine extends Point {
  seat: number;
  laidAt: number;
}

export interface Pickup extends Point {
  power: Power;
  /** Where on the arena's lane it appeared, and when. */
  phase: number;
  since: number;
}

export interface State {
  tick: number;
  demo: boolean;
  random: Random;
  options: MatchOptions;
  arena: ArenaName;
  wells: Well[];
  rocks: Rock[];
  ships: Ship[];
  bullets: Bullet[];
  mines: Mine[];
  pickups: Pickup[];
  bulletsFired: number;
  /** When a point was last scored. */
  scoredAt: number;
  over: boolean;
  winners: number[];
}
