import { perSecond, seconds } from "../../../core/time.ts";
import { degrees } from "../../../core/trig.ts";

// The 2011 game ran at 30 frames a second, and its figures are kept as it gave them.
const perFrame = (px: number): number => px / 2;
const perFrameSquared = (px: number): number => px / 4;

/** The space that ships fly in. The info bar lies below it. */
export const FIELD = { width: 640, height: 440, bar: 40 } as const;
export const CENTRE = { x: FIELD.width / 2, y: FIELD.height / 2 } as const;

/** The pull at a distance of 1 px. It falls off with the square. */
export const GRAVITY = perFrameSquared(325.248);
/** Whatever the settings, nothing flies faster. */
export const SPEED_CEILING = perSecond(1200); // px

export const SHIP = {
  thrust: perFrameSquared(0.025), // px
  reverseShare: 0.5,
  topSpeed: perFrame(2.5), // px
  turn: perSecond(degrees(200)),
  /** How near its centre comes to an edge. */
  margin: 9, // px
  protection: seconds(1),
  /** A hull this near to a surface is skimming it. */
  skim: 8, // px
} as const;

export const SPAWN = {
  /** Ships warp in on this ellipse round the centre. */
  radiusX: 270, // px
  radiusY: 198, // px
  spots: 48,
  /** Kept between a new ship's centre and a halo, and another ship. */
  haloGap: 12, // px
  shipGap: 60, // px
  /** A new ship points this far off the centre, so that full thrust is a fly-by and not a crash. */
  slant: degrees(35),
} as const;

export const RAM = {
  damage: 1,
  /** A contact lasts until the hulls' bounding circles are this far apart. */
  release: 4, // px
  /** Hulls that overlap are eased apart. */
  ease: perSecond(14), // px
} as const;

export const BULLET = {
  speed: perFrame(3), // px
  radius: 1.5, // px
  /** Beside a Dart's 1. */
  mass: 0.06,
  damage: 1,
  dryClickGap: seconds(0.3),
} as const;

export const PICKUP = {
  radius: 10, // px
  first: seconds(4),
  every: seconds(7),
  most: 2,
  life: seconds(20),
  lap: seconds(24),
  lasts: seconds(10),
} as const;

export const SHIELD_PACK = { gives: 3, overcharge: 2 } as const;
export const SPREAD = { angle: degrees(13), lifeShare: 0.5 } as const;
export const BOOST = { thrust: 2, topSpeed: 1.35, turn: 1.25 } as const;
export const HOMING = { turn: perSecond(degrees(85)), range: 190 /* px */ } as const;
export const LANCE = { speed: 2.2, lifeShare: 0.5 } as const;

export const MINE = {
  every: seconds(1),
  arming: seconds(0.6),
  life: seconds(18),
  most: 5,
  radius: 6, // px
  /** From its centre to a rival's hull. */
  trigger: 18, // px
  damage: 2,
  kick: perSecond(50), // px
} as const;

export const BELT = {
  radius: 128, // px
  /** How far a rock's centre may lie from that circle. */
  scatter: 13, // px
  spin: perSecond(degrees(13)),
  clumps: 3,
  rocksInClump: 5,
  gap: degrees(15),
  smallest: 8, // px
  largest: 13, // px
  strength: 3,
  damage: 1,
  regrowth: seconds(12),
  /** A rock waits to grow back while a ship is this near. */
  clearance: 60, // px
} as const;
