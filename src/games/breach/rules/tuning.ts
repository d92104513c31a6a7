// Distances are in pixels of the 640x480 field.
import { perSecond, seconds } from "../../../core/time.ts";
import { degrees } from "../../../core/trig.ts";

export const FIELD = {
  width: 640,
  height: 480,
  /** From each edge to the face that the ball bounces off. */
  wall: 10,
  /** No block comes nearer to the centre than this. */
  clearing: 76,
} as const;

export const CENTRE = { x: FIELD.width / 2, y: FIELD.height / 2 } as const;

export const PADDLE = {
  /** To the middle of its thickness. */
  radius: 48,
  halfThickness: 4,
  /** How far a ball off the outer face is turned from the radius towards the facing. */
  steer: 0.8,
  /** Any more, and a wide paddle would send the ball into itself. */
  mostSteer: degrees(76),
  wide: 4 / 3,
  narrow: 2 / 3,
  /** Of each tip, a tick. */
  growth: degrees(2),
} as const;

export const BALL = {
  radius: 6,
  /** The speed for which the homing rates are given. At any other, the curve keeps its shape. */
  usualSpeed: perSecond(300),
  /** A tick. */
  homing: degrees(4),
  /** A tick a tick. At a fixed rate a ball could orbit for ever. */
  homingGain: degrees(0.1),
  /** It is home within this of the centre. */
  home: 12,
  nudgeAfter: seconds(10),
  /** For how far spikes spare a nudged ball, which the player did not send at them. */
  sparedByNudge: 1000,
  /** And one whose fire they have just put out, which may be in a corner. */
  sparedByFire: 200,
  most: 9,
} as const;

export const DIFFICULTIES = {
  easy: { balls: 5, speed: perSecond(240), aimLine: 330 },
  normal: { balls: 3, speed: perSecond(300), aimLine: 130 },
  hard: { balls: 2, speed: perSecond(375), aimLine: 50 },
} as const;

export const MOST_LIVES = 5;

/** With this many blocks or fewer, the spikes draw in. */
export const LAST_BLOCKS = 8;
export const SPIKE_TRAVEL = seconds(0.4);

export const POINTS = {
  soft: 10,
  hard: 25,
  /** For each whole second of `par` that is left. */
  second: 20,
  par: seconds(150),
} as const;

export const ITEM = {
  speed: perSecond(75),
  /** It is caught within this of the middle of the paddle's thickness. */
  reach: 9,
  /** Between a ball and each of its two copies. */
  split: degrees(25),
  slow: 0.65,
  rush: 1.35,
  pulseBlocks: 12,
  /** The share of blocks that hold an item in a shower. */
  shower: 0.25,
} as const;

/** How long each lasting item lasts. */
export const POWER_TICKS = {
  wide: seconds(20),
  slow: seconds(12),
  fire: seconds(8),
  catch: seconds(15),
  guard: seconds(12),
  blast: seconds(8),
  narrow: seconds(10),
  rush: seconds(8),
} as const;

export const PAUSE = {
  /** While a level's blocks arrive. */
  opening: seconds(0.6),
  lost: seconds(0.9),
  cleared: seconds(2.4),
} as const;

export const TIME_ATTACK = { levels: 5, penalty: seconds(5), limit: seconds(15 * 60) } as const;

/** From the centre to a ball that touches each face of the paddle. */
export const OUTER_FACE = PADDLE.radius + PADDLE.halfThickness + BALL.radius;
export const INNER_FACE = PADDLE.radius - PADDLE.halfThickness - BALL.radius;
