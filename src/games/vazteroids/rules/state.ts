import type { Point } from "../../../core/geometry.ts";
import type { Random } from "../../../core/random.ts";
import type { Options } from "./options.ts";

export type RockKind = "large" | "medium" | "small" | "iron" | "volatile";
/** The saucer is the large UFO and the scout is the small one. */
export type FoeKind = "saucer" | "scout" | "seeker" | "comet" | "mothership" | "plate";
export type Kind = RockKind | FoeKind;

export const WEAPONS = ["spread", "pierce", "rapid", "homing"] as const;
export const PICKUPS = [...WEAPONS, "bomb", "slow", "charge"] as const;
export type Weapon = (typeof WEAPONS)[number];
export type PickupKind = (typeof PICKUPS)[number];

/** The seat of what no player did. */
export const NOBODY = -1;

export interface Body extends Point {
  vx: number;
  vy: number;
  /** Its move in the last tick, which collisions sweep and pictures blend along. */
  dx: number;
  dy: number;
  radius: number;
}

/** Anything that can be shot. */
export interface Target<Of extends Kind = Kind> extends Body {
  id: number;
  kind: Of;
  /** Which of its kind's outlines a rock has, or a plate's place in the ring. */
  shape: number;
  angle: number;
  spin: number;
  /** Hits left. */
  armour: number;
  /** The tick from which it can touch and be touched. */
  wakes: number;
  /** The tick of its next change of course or volley. */
  acts: number;
  /** The tick at which it goes of its own accord, or 0. */
  leaves: number;
  /** The tick of the last hit that it survived, or 0. */
  dented: number;
}

export type Rock = Target<RockKind>;
export type Foe = Target<FoeKind>;

export interface Bullet extends Body {
  seat: number;
  /** The tick that it was fired, which the bullets of a spread share. */
  volley: number;
  life: number;
  /** The one bullet of its volley that counts towards the limit, and as a miss. */
  lead: boolean;
  /** Some bullet of its volley has hit. */
  landed: boolean;
  wrapped: boolean;
  pierce: boolean;
  homing: boolean;
  /** Ids of what it has hit, and of the pieces. */
  spared: number[];
}

/** Something that drifts until its time is up. */
export interface Drifter<Of extends string> extends Body {
  kind: Of;
  born: number;
  /** Ticks left. */
  life: number;
}

/** An enemy's bullet, whose kind is the enemy's. */
export type Shot = Drifter<FoeKind>;
export type Pickup = Drifter<PickupKind>;

/** A ring that grows, and hits each thing once. */
export interface Blast extends Point {
  kind: "bomb" | "volatile";
  seat: number;
  radius: number;
  broken: number;
  spared: number[];
}

export interface Ship extends Body {
  seat: number;
  /** Only a flying ship can move, fire or be harmed. A wrecked one stays so until there is a spare. */
  phase: "arriving" | "flying" | "jumping" | "wrecked";
  /** The tick at which the phase began. */
  since: number;
  /** Clockwise from straight up. */
  angle: number;
  /** Last tick's input. */
  input: number;
  /** For how many ticks it has been turning the same way. */
  turning: number;
  thrusting: boolean;
  /** The tick from which it may fire again. */
  reloads: number;
  /** Until this tick, a press of fire is still waiting for its shot. */
  triggered: number;
  shielded: boolean;
  /** The shield's, 0 to 1. */
  charge: number;
  jumpReady: number;
  /** The tick at which each runs out. */
  weapons: Record<Weapon, number>;
  score: number;
  /** Hits less misses, which sets the multiplier. */
  streak: number;
  /** How it has flown since the wave came. */
  record: { fired: number; landed: number; lost: number; moved: boolean };
}

export interface State {
  options: Options;
  random: Random;
  tick: number;
  nextId: number;
  level: number;
  /** Shared by the seats, and counting the ships in play. */
  lives: number;
  extraShips: number;
  rocksHit: number;
  over: boolean;
  /** The tick at which the next wave comes, or 0 during one. */
  nextWave: number;
  /** The hits that the wave needed when it came. */
  waveWork: number;
  nextUfo: number;
  nextRaid: number;
  nextPulse: number;
  highPulse: boolean;
  slowUntil: number;
  ships: Ship[];
  bullets: Bullet[];
  rocks: Rock[];
  foes: Foe[];
  shots: Shot[];
  blasts: Blast[];
  pickups: Pickup[];
}
