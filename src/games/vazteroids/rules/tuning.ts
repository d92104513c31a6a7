// Distances are in pixels of the 800 by 600 field, and times in ticks.
import { perSecond, seconds } from "../../../core/time.ts";
import { degrees, TAU } from "../../../core/trig.ts";

// PhilVaz counts in frames, which last a thirtieth of a second.
const frames = (count: number): number => seconds(count / 30);
const perFrame = (pixels: number): number => pixels / frames(1);

export const SCREEN = { width: 800, height: 600 };
export const FIELD = { left: 25, top: 25, right: 775, bottom: 575, width: 750, height: 550 };
export const CENTRE = { x: 400, y: 300 };

export const SHIP = {
  radius: 17,
  muzzle: 10,
  thrust: perFrame(perFrame(0.75)),
  friction: perFrame(perFrame(0.1)),
  topSpeed: perFrame(20),
  /** Between two ships' starting places. */
  spacing: 80,
};

const HEADINGS = 32;

export const TURN = {
  headings: HEADINGS,
  step: TAU / HEADINGS,
  repeatAfter: seconds(0.11),
  repeatEvery: frames(1),
  // Smooth turning starts gently, so that a tap is a fine adjustment.
  smoothFrom: degrees(1),
  smoothGain: degrees(0.5),
  smoothTop: degrees(5.5),
};

export const ARRIVAL = {
  wreckage: seconds(1),
  fadeIn: seconds(1.5),
  longestStretch: seconds(3),
  lookAhead: seconds(0.9),
  clearance: 34,
};

export const GUN = {
  bullets: 5,
  speed: perFrame(12),
  life: frames(36),
  reload: frames(5),
  radius: 2,
  /** How long a press waits for the gun to be ready. */
  patience: frames(4),
};

export const TARGETS = {
  large: { radius: 36, points: 10, armour: 1 },
  medium: { radius: 20, points: 25, armour: 1 },
  small: { radius: 10, points: 50, armour: 1 },
  iron: { radius: 26, points: 150, armour: 4 },
  volatile: { radius: 18, points: 75, armour: 1 },
  saucer: { radius: 25, points: 100, armour: 1 },
  scout: { radius: 15, points: 500, armour: 1 },
  seeker: { radius: 12, points: 75, armour: 1 },
  comet: { radius: 13, points: 400, armour: 1 },
  mothership: { radius: 42, points: 3000, armour: 25 },
  plate: { radius: 68, points: 20, armour: 3 },
};

export const ROCKS = {
  most: 60,
  speeds: {
    large: [perFrame(1), perFrame(3)],
    medium: [perFrame(1.5), perFrame(4.5)],
    small: [perFrame(2), perFrame(6)],
    iron: [perFrame(1), perFrame(2)],
    volatile: [perFrame(1), perFrame(3)],
  },
  /** The share of each range of speeds in use on level 1, and what each level adds. */
  firstShare: 0.45,
  sharePerLevel: 0.055,
  /** With hazards on, rocks go on gathering speed, up to this many times the usual. */
  surge: { fromLevel: 8, perLevel: 0.035, most: 2.5 },
  /** Of the rim, as a rock turns. */
  rimSpeed: perSecond(24),
  /** How far each piece veers from the line of the blow. */
  veer: [degrees(15), degrees(70)],
  ironKnock: perSecond(22),
} as const;

export const WAVE = {
  rocks: [4, 6, 8],
  firstDelay: seconds(1.2),
  delay: seconds(2),
  /** How long a newcomer takes to appear. Until then nothing touches it. */
  warpIn: seconds(0.6),
  /** The least distance from a ship at which anything appears. */
  clearance: 170,
  mostOddRocks: 4,
  slowestPulse: seconds(1),
  fastestPulse: seconds(0.28),
};

export const UFO = {
  wait: [seconds(8), seconds(15)],
  speed: perFrame(3),
  slant: degrees(40),
  course: [seconds(0.8), seconds(2)],
  /** At each change of course, once it has stayed for `shortestStay`. */
  leaveChance: 0.12,
  shortestStay: seconds(4),
  warpOut: seconds(0.8),
  scoutAfterRocks: 20,
  scoutChance: [0.35, 0.8],
  aimError: [degrees(22.5), degrees(11.25)],
  /** The level at which scouts are at their commonest and truest. */
  hardestLevel: 9,
  shot: { speed: perFrame(8), life: frames(45), radius: 3 },
} as const;

/** With the multiplier, each costs this much more than the last, or a good run would never end. */
export const EXTRA_SHIP = { plain: 5000, multiplied: 25_000 };

export const SHIELD = {
  radius: 25,
  lasts: seconds(2.5),
  refills: seconds(25),
  /** Shares of a full charge. */
  knockCost: 0.15,
  leastToRaise: 0.15,
  rebound: perSecond(70),
  bounciness: 0.5,
};

export const JUMP = { lasts: seconds(0.5), recharge: seconds(6), clearance: 130, inset: 50 };

export const MULTIPLIER = { hitsPerStep: 5, most: 5 };

export const PICKUP = {
  radius: 13,
  speed: perSecond(25),
  life: seconds(13),
  most: 3,
  magnetReach: 95,
  magnetSpeed: perSecond(200),
  lasts: seconds(12),
  spreadAngle: degrees(11),
  homingEvery: 3,
  homingTurn: degrees(11),
  homingReach: 190,
  slowPace: 0.4,
  /** Time gathers speed again over this long, so that nobody is caught out. */
  slowEase: seconds(1.5),
};

export const BLAST = {
  bomb: { reach: 270, speed: perSecond(480) },
  volatile: { reach: 105, speed: perSecond(270) },
  power: 4,
};

export const RAID = {
  wait: [seconds(11), seconds(17)],
  firstLevel: 2,
  clearance: 250,
  quickensPerLevel: 0.05,
} as const;

export const SEEKER = {
  firstLevel: 3,
  pack: 3,
  speed: perSecond(125),
  turn: degrees(2.2),
  fuel: seconds(11),
};

export const COMET = { warning: seconds(1.6), speed: perSecond(520) };

export const MOTHERSHIP = {
  escortRocks: 2,
  warpIn: seconds(2),
  /** Its orbit keeps it clear of the seams and of the place where ships arrive. */
  orbit: { x: 255, y: 175, speed: TAU / seconds(32) },
  armourPerLevel: 3,
  plates: 6,
  mendsPerVolley: 1,
  /** Turns of the ring of plates for each orbit. */
  ringTurns: -5,
  volleyEvery: seconds(2.6),
  angryVolleyEvery: seconds(1.8),
  fanAngle: degrees(17),
  launchChance: 0.3,
  shot: { speed: perSecond(150), life: seconds(2.8), radius: 5 },
};
