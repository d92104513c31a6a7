import { perSecond, seconds } from "../../../core/time.ts";

/** The designer gives speeds in px a frame, at 50 frames a second. */
export const perFrame = (px: number): number => perSecond(px * 50);

/** In px. `left`, `right` and `top` are the inner faces of the border. */
export const FIELD = { width: 800, height: 600, left: 25, right: 778, top: 25, middle: 400 } as const;

/** In px. The classic wall starts on row 4, at y = 128. */
export const GRID = { columns: 15, rows: 18, x: 28, y: 56, across: 50, down: 18 } as const;
export const BLOCK = { width: 47, height: 15, gap: 3 } as const;

export const PADDLE = {
  y: 560,
  height: 15,
  keySpeed: perFrame(15),
  /** Ticks that a held key takes to reach full speed. */
  easeIn: 6,
  /** px a tick, when a pick-up changes its width. */
  stretch: 3,
  most: 9,
} as const;

export const BALL = {
  radius: 8,
  /** By fifths of the paddle's reach, from its middle to its tip. */
  sideways: [2, 3, 5, 7, 9].map(perFrame),
  /** The y of a ball that touches the top of the paddle. */
  restY: 552,
  wait: seconds(3),
  /** How far from the paddle's middle a serve may sit, as a share of its reach. */
  serveSpread: 0.55,
  /** Bounces that change nothing before the ball is nudged. */
  patience: 14,
  most: 12,
} as const;

/** Vertical px a frame: at the serve, after a middling block, and after a hot one. */
export const SPEEDS = {
  classic: [3, 6, 9],
  /** Classic on Hard, by level. The last goes on for good. */
  hard: [
    [3, 6, 9],
    [4, 7, 10],
    [5, 8, 12],
  ],
  remix: [5, 6, 7],
  remixPerLevel: 0.05,
  remixHard: 1.5,
} as const;

/** In px. */
export const WIDTHS = { classic: 60, remix: 80, easyExtra: 30 } as const;

export const CLEAR_BONUS = 500;
export const PAUSE = { missed: seconds(1), cleared: seconds(2) } as const;

/** Every `step` blocks between paddle touches raise the multiplier by one. */
export const COMBO = { step: 4, most: 8 } as const;

/** A return throws lightning once this few blocks are left, or none has been hurt for this long. */
export const HELP = { blocks: 8, drought: seconds(12) } as const;

export const DELAY = { blast: seconds(0.1), strike: seconds(0.2), sprout: seconds(7) } as const;
/** In px, between the centres of blocks: the eight neighbours. */
export const BLAST_REACH = { x: 60, y: 20 } as const;

export const DROP = { radius: 12, fall: perSecond(140), pull: perSecond(240), points: 50 } as const;
export const LASER = { every: seconds(0.4), speed: perSecond(720), inset: 5 } as const;

export const POWER = {
  wide: 1.5,
  narrow: 0.65,
  slow: 0.65,
  fast: 1.3,
  /** New balls start at different speeds, down to this share, so that they do not all come down together. */
  splitSlowest: 0.65,
  stormStrikes: 6,
  zigzagEvery: seconds(0.4),
  /** Lower than this y a ball flies true, so that it can still be read. */
  zigzagAbove: 400,
} as const;
