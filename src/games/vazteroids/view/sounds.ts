import { chime, duet } from "../../../core/jingles.ts";
import { type Loop, slide, type Sound } from "../../../core/sound.ts";
import type { State } from "../rules/state.ts";
import { isSolid } from "../rules/targets.ts";

const SOFT = { lowpass: 3600 };

/** A crack of noise over a falling thump. */
const boom = (pitch: number, length: number, volume: number): Sound => [
  slide("noise", pitch, pitch / 9, length, volume),
  slide("sine", pitch / 9, pitch / 32, length * 0.7, volume * 0.8),
];

export const sounds = {
  start: duet("E4 B4 E5 B4 G5 F#5 D5 B4 E5 - - -", "E2 E3 C3 D3 E3 -", 0.11),
  levelClear: duet("G4 B4 D5 G5 F#5 A5 B5 - -", "G2 D3 D3 G3 -", 0.09),
  gameOver: duet("B4 - G4 - F#4 A4 G4 F#4 E4 - - -", "E3 C3 A2 B2 E2 -", 0.17),
  pulse: [slide("square", 62, 52, 0.16, 0.26, { lowpass: 260, hold: 0.05, music: true })],
  wave: [slide("noise", 150, 1800, 0.7, 0.14, { attack: 0.45 })],
  extraShip: chime("E5 G#5 B5 E6 B5 E6 G#6 -", 0.07, "triangle", 0.14),

  fire: [slide("square", 1150, 240, 0.12, 0.08, SOFT), slide("sine", 520, 130, 0.08, 0.1)],
  lifeLost: [...boom(1800, 1.3, 0.42), slide("sawtooth", 420, 36, 1, 0.16, SOFT)],
  shipReady: [slide("triangle", 330, 990, 0.16, 0.14)],
  jump: [slide("sawtooth", 140, 2600, 0.4, 0.12, SOFT), slide("noise", 500, 6000, 0.4, 0.08)],
  knock: [slide("triangle", 140, 420, 0.18, 0.35), slide("noise", 3000, 500, 0.08, 0.15)],
  multiplier: chime("E5 B5", 0.055, "sine", 0.14),
  dent: [slide("square", 1320, 1180, 0.09, 0.06, SOFT), slide("triangle", 1870, 1750, 0.2, 0.1)],

  large: boom(900, 0.8, 0.45),
  medium: boom(1700, 0.5, 0.34),
  small: boom(3400, 0.26, 0.24),
  iron: [
    ...boom(1200, 0.6, 0.32),
    slide("square", 610, 430, 0.6, 0.08, SOFT),
    slide("square", 873, 640, 0.45, 0.06, SOFT),
  ],
  volatile: [...boom(700, 1.1, 0.42), slide("noise", 7000, 900, 0.4, 0.2)],
  saucer: [...boom(1500, 0.7, 0.34), slide("square", 700, 70, 0.6, 0.1, SOFT)],
  scout: [...boom(2400, 0.6, 0.3), slide("square", 1700, 140, 0.55, 0.1, SOFT)],
  seeker: [...boom(4200, 0.16, 0.18), slide("sawtooth", 1500, 300, 0.14, 0.08, SOFT)],
  comet: [...boom(5000, 0.5, 0.24), ...chime("B6 F#6 D#6 B5", 0.04, "sine", 0.14)],
  plate: [slide("noise", 8000, 1500, 0.2, 0.16), slide("triangle", 1400, 500, 0.22, 0.14)],
  mothership: [
    ...boom(800, 2.4, 0.42),
    slide("sawtooth", 260, 24, 2, 0.16, SOFT),
    slide("noise", 3000, 90, 1.4, 0.3, { at: 0.4 }),
  ],

  warpIn: [slide("sine", 1800, 300, 0.35, 0.09)],
  warpOut: [slide("sine", 300, 2400, 0.35, 0.1)],
  ufoFire: [slide("sawtooth", 620, 1300, 0.11, 0.07, SOFT)],
  volley: [slide("sawtooth", 330, 70, 0.4, 0.22, SOFT)],
  cometWarning: chime("A5 . A5 . A5", 0.17, "square", 0.14),
  cometRush: [slide("noise", 5200, 300, 1.1, 0.32, { attack: 0.12 })],
  alarm: [0, 0.6, 1.2].map((at) => slide("sawtooth", 150, 300, 0.55, 0.18, { ...SOFT, at, hold: 0.35 })),

  drop: chime("B5 E6", 0.04, "sine", 0.14),
  spread: chime("C5 E5 G5 C6", 0.055, "square", 0.14),
  pierce: [slide("sawtooth", 500, 3000, 0.28, 0.13, SOFT)],
  rapid: chime("A5 A5 A5 A5 E6", 0.04, "square", 0.14),
  homing: chime("D6 A5 D6 A5 D6", 0.07, "sine", 0.14),
  bomb: [...boom(600, 1.4, 0.42), slide("noise", 400, 7000, 0.5, 0.16)],
  slow: [slide("triangle", 880, 110, 0.9, 0.26, { hold: 0.4 })],
  charge: chime("G4 D5 G5 D6 -", 0.055, "triangle", 0.14),
} satisfies Record<string, Sound>;

const SIRENS: Partial<Record<string, Omit<Loop, "name">>> = {
  saucer: { wave: "triangle", pitch: 330, volume: 0.06, wobble: { rate: 4, depth: 70 } },
  scout: { wave: "triangle", pitch: 880, volume: 0.05, wobble: { rate: 8, depth: 190 } },
  seeker: { wave: "sawtooth", pitch: 210, volume: 0.035, lowpass: 1200, wobble: { rate: 23, depth: 30 } },
  mothership: { wave: "sawtooth", pitch: 55, volume: 0.1, lowpass: 240, wobble: { rate: 1.5, depth: 4 } },
};

export function loops(state: State): Loop[] {
  const sounding: Loop[] = [];
  if (state.over || state.ships.length === 0) return sounding;
  for (const { seat, x, phase, thrusting, shielded, charge } of state.ships) {
    if (thrusting) sounding.push({ name: `thrust ${seat}`, x, wave: "noise", pitch: 420, volume: 0.3 });
    if (shielded && phase === "flying")
      sounding.push({ name: `shield ${seat}`, x, wave: "triangle", pitch: 110 + 220 * charge, volume: 0.12 });
  }
  for (const [name, siren] of Object.entries(SIRENS)) {
    const foe = state.foes.find((each) => each.kind === name && isSolid(state, each));
    if (foe) sounding.push({ ...siren!, name, x: foe.x });
  }
  return sounding;
}
