import { chime, duet } from "../../../core/jingles.ts";
import { type Loop, slide, type Sound, type Wave } from "../../../core/sound.ts";
import { BLOCKS } from "../rules/block-kinds.ts";
import type { Pickup } from "../rules/pickup-kinds.ts";
import { has, type State } from "../rules/state.ts";

/** Square and sawtooth waves sound louder than they are. */
const buzz = (notes: string, wave: Wave): Sound => chime(notes, 0.055, wave, 0.11);

const SOFT = { lowpass: 5000 };

const pickups: Record<Pickup, Sound> = {
  multi: chime("C5 G5 E5 B5 G5 D6"),
  wide: chime("C4 G4 E5 C6"),
  catch: chime("G5 E5 G5 -"),
  laser: buzz("E5 E6 E5 E6", "square"),
  fire: buzz("D4 A4 D5 F5 A5", "sawtooth"),
  slow: chime("A5 E5 - C5 - -"),
  floor: chime("C4 C4 G4 C5"),
  life: chime("G5 B5 D6 G6 D6 G6 -"),
  blast: buzz("C3 C4 G4 C5", "square"),
  sight: chime("B5 . B5 F#6"),
  double: chime("E6 A6 . E6 A6"),
  magnet: chime("F4 C5 F4 C5 F5"),
  storm: buzz("B4 F#5 B5 F#6", "sawtooth"),
  narrow: buzz("F4 D4 B3 G#3", "sawtooth"),
  fast: buzz("C4 C#4 D4 D#4 E4", "sawtooth"),
  fog: buzz("E3 - Bb2 - -", "sawtooth"),
  zigzag: buzz("A3 D#4 A3 D#4 A3", "sawtooth"),
};

export const sounds = {
  ...pickups,
  serve: [slide("triangle", 330, 660, 0.12, 0.2)],
  paddle: [slide("square", 196, 196, 0.09, 0.12, SOFT), slide("sine", 150, 90, 0.14, 0.3)],
  wall: [slide("triangle", 294, 262, 0.06, 0.18)],
  bounce: [slide("sine", 110, 330, 0.22, 0.3)],
  block: [
    slide("triangle", 330, 330, 0.2, 0.24),
    slide("sine", 660, 660, 0.1, 0.1),
    slide("noise", 3000, 3000, 0.04, 0.08),
  ],
  stone: [slide("noise", 900, 300, 0.13, 0.3), slide("triangle", 160, 160, 0.09, 0.2)],
  bronze: [slide("triangle", 392, 392, 0.35, 0.16), slide("sine", 1058, 1058, 0.25, 0.1)],
  steel: [slide("square", 1245, 1245, 0.05, 0.05, SOFT), slide("sine", 1870, 1870, 0.2, 0.08)],
  glass: [
    slide("sine", 2093, 2093, 0.16, 0.08),
    slide("sine", 3136, 3136, 0.1, 0.05),
    slide("noise", 8000, 8000, 0.08, 0.05),
  ],
  vine: [slide("noise", 1800, 500, 0.12, 0.16)],
  shield: [slide("square", 140, 120, 0.08, 0.12, SOFT), slide("sine", 830, 830, 0.06, 0.08)],
  ghost: [slide("sine", 440, 1320, 0.35, 0.18)],
  slider: [slide("square", 880, 220, 0.12, 0.09, SOFT)],
  lock: [slide("square", 98, 98, 0.1, 0.14, SOFT), slide("noise", 2400, 2400, 0.04, 0.12)],
  key: chime("D6 F#6 A6 D7"),
  gift: [slide("sine", 520, 1040, 0.12, 0.2)],
  bomb: [slide("noise", 6000, 2000, 0.1, 0.12)],
  explosion: [slide("noise", 1400, 90, 0.45, 0.3), slide("sine", 110, 40, 0.3, 0.25)],
  strike: [slide("noise", 7000, 500, 0.25, 0.2), slide("sawtooth", 1500, 120, 0.14, 0.08, SOFT)],
  sprout: [slide("sine", 220, 440, 0.15, 0.08)],
  shot: [slide("sawtooth", 1400, 350, 0.1, 0.06, SOFT)],
  faster: [slide("sawtooth", 220, 880, 0.25, 0.08, SOFT)],
  combo: chime("E5 B5"),
  drain: [slide("sine", 330, 110, 0.18, 0.14)],
  miss: [slide("sawtooth", 260, 45, 0.7, 0.18, SOFT), slide("noise", 700, 80, 0.5, 0.25)],
  start: duet("E4 A4 B4 E5 . B4 E5 -", "A2 E3 A2 E3", 0.1),
  clear: duet("A4 C#5 E5 A5 F#5 A5 B5 - C#6 - - -", "A2 C#3 D3 E3 A3 -", 0.1),
  over: duet(". . . . E5 D5 C5 B4 C5 - G#4 - A4 - - -", ". . A2 G2 F2 E2 A2 -", 0.14),
  victory: duet(
    ". . . . . . . . . . E5 A5 C#6 E6 D6 B5 G#5 B5 A5 - - -",
    ". . . . . A2 C#3 D3 E3 A2 -",
    0.125,
  ),
} satisfies Record<string, Sound>;

const MATERIALS: Readonly<Record<string, Sound>> = {
  2: sounds.stone,
  A: sounds.stone,
  3: sounds.bronze,
  B: sounds.bronze,
  C: sounds.bronze,
  "#": sounds.steel,
  "*": sounds.bomb,
  "/": sounds.glass,
  "%": sounds.vine,
  "^": sounds.shield,
  "?": sounds.ghost,
  "[": sounds.slider,
  "]": sounds.slider,
  "=": sounds.lock,
  k: sounds.key,
};

export const soundOf = (tile: string): Sound =>
  MATERIALS[tile] ?? (BLOCKS[tile]!.holds ? sounds.gift : sounds.block);

export const loops = (state: State): Loop[] =>
  has(state, "fire") && state.phase === "play"
    ? [{ name: "fire", wave: "noise", pitch: 420, volume: 0.07, x: state.balls[0]!.x }]
    : [];
