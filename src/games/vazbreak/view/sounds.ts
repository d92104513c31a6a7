import { type Loop, type Sound, type Tone, tune, type Wave } from "../../../core/sound.ts";
import { BLOCKS } from "../rules/block-kinds.ts";
import type { Pickup } from "../rules/pickup-kinds.ts";
import { has, type State } from "../rules/state.ts";

const tone = (wave: Wave, pitch: number, length: number, volume: number, slideTo = pitch): Tone => ({
  wave,
  pitch,
  length,
  volume,
  slideTo,
  lowpass: 5000,
});

/** A few quick notes that count as a sound effect, not as music. */
const chime = (notes: string, wave: Wave = "triangle"): Sound =>
  tune(notes, 0.055, { wave, volume: wave === "triangle" ? 0.2 : 0.11, lowpass: 2600 }).map((note) => ({
    ...note,
    music: false,
  }));

const song = (melody: string, bass: string, beat: number): Sound => [
  ...tune(melody, beat, { wave: "square", volume: 0.09, lowpass: 2400 }),
  ...tune(bass, beat * 2, { wave: "triangle", volume: 0.2 }),
];

const pickups: Record<Pickup, Sound> = {
  multi: chime("C5 G5 E5 B5 G5 D6"),
  wide: chime("C4 G4 E5 C6"),
  catch: chime("G5 E5 G5 -"),
  laser: chime("E5 E6 E5 E6", "square"),
  fire: chime("D4 A4 D5 F5 A5", "sawtooth"),
  slow: chime("A5 E5 - C5 - -"),
  floor: chime("C4 C4 G4 C5"),
  life: chime("G5 B5 D6 G6 D6 G6 -"),
  blast: chime("C3 C4 G4 C5", "square"),
  sight: chime("B5 . B5 F#6"),
  double: chime("E6 A6 . E6 A6"),
  magnet: chime("F4 C5 F4 C5 F5"),
  storm: chime("B4 F#5 B5 F#6", "sawtooth"),
  narrow: chime("F4 D4 B3 G#3", "sawtooth"),
  fast: chime("C4 C#4 D4 D#4 E4", "sawtooth"),
  fog: chime("E3 - Bb2 - -", "sawtooth"),
  zigzag: chime("A3 D#4 A3 D#4 A3", "sawtooth"),
};

export const sounds = {
  ...pickups,
  serve: [tone("triangle", 330, 0.12, 0.2, 660)],
  paddle: [tone("square", 196, 0.09, 0.12), tone("sine", 150, 0.14, 0.3, 90)],
  wall: [tone("triangle", 294, 0.06, 0.18, 262)],
  bounce: [tone("sine", 110, 0.22, 0.3, 330)],
  block: [tone("triangle", 330, 0.2, 0.24), tone("sine", 660, 0.1, 0.1), tone("noise", 3000, 0.04, 0.08)],
  stone: [tone("noise", 900, 0.13, 0.3, 300), tone("triangle", 160, 0.09, 0.2)],
  bronze: [tone("triangle", 392, 0.35, 0.16), tone("sine", 1058, 0.25, 0.1)],
  steel: [tone("square", 1245, 0.05, 0.05), tone("sine", 1870, 0.2, 0.08)],
  glass: [tone("sine", 2093, 0.16, 0.08), tone("sine", 3136, 0.1, 0.05), tone("noise", 8000, 0.08, 0.05)],
  vine: [tone("noise", 1800, 0.12, 0.16, 500)],
  shield: [tone("square", 140, 0.08, 0.12, 120), tone("sine", 830, 0.06, 0.08)],
  ghost: [tone("sine", 440, 0.35, 0.18, 1320)],
  slider: [tone("square", 880, 0.12, 0.09, 220)],
  lock: [tone("square", 98, 0.1, 0.14), tone("noise", 2400, 0.04, 0.12)],
  key: chime("D6 F#6 A6 D7"),
  gift: [tone("sine", 520, 0.12, 0.2, 1040)],
  bomb: [tone("noise", 6000, 0.1, 0.12, 2000)],
  explosion: [tone("noise", 1400, 0.45, 0.3, 90), tone("sine", 110, 0.3, 0.25, 40)],
  strike: [tone("noise", 7000, 0.25, 0.2, 500), tone("sawtooth", 1500, 0.14, 0.08, 120)],
  sprout: [tone("sine", 220, 0.15, 0.08, 440)],
  shot: [tone("sawtooth", 1400, 0.1, 0.06, 350)],
  faster: [tone("sawtooth", 220, 0.25, 0.08, 880)],
  combo: chime("E5 B5"),
  drain: [tone("sine", 330, 0.18, 0.14, 110)],
  miss: [tone("sawtooth", 260, 0.7, 0.18, 45), tone("noise", 700, 0.5, 0.25, 80)],
  start: song("E4 A4 B4 E5 . B4 E5 -", "A2 E3 A2 E3", 0.1),
  clear: song("A4 C#5 E5 A5 F#5 A5 B5 - C#6 - - -", "A2 C#3 D3 E3 A3 -", 0.1),
  over: song(". . . . E5 D5 C5 B4 C5 - G#4 - A4 - - -", ". . A2 G2 F2 E2 A2 -", 0.14),
  victory: song(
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

const PENTATONIC = [0, 2, 4, 7, 9];

/** How much higher `step` is than step 0, on a scale in which any run of blocks makes a tune. */
export const pitchOf = (step: number): number => 2 ** (Math.floor(step / 5) + PENTATONIC.at(step % 5)! / 12);

export const loops = (state: State): Loop[] =>
  has(state, "fire") && state.phase === "play"
    ? [{ name: "fire", wave: "noise", pitch: 420, volume: 0.07, x: state.balls[0]!.x }]
    : [];
