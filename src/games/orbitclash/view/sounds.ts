import { chime } from "../../../core/jingles.ts";
import { type Loop, slide, type Sound, tune } from "../../../core/sound.ts";
import type { State } from "../rules/state.ts";

const LEAD = { wave: "sawtooth", volume: 0.13, lowpass: 2100 } as const;
const BASS = { wave: "triangle", volume: 0.26 } as const;

export const sounds = {
  plain: [slide("square", 920, 210, 0.11, 0.1, { lowpass: 3000 }), slide("noise", 4000, 900, 0.04, 0.07)],
  pellet: [slide("square", 700, 160, 0.12, 0.09, { lowpass: 2400 }), slide("noise", 5000, 500, 0.13, 0.16)],
  homing: [slide("triangle", 380, 980, 0.17, 0.16, { wobble: { rate: 38, depth: 90 } })],
  lance: [slide("sawtooth", 2600, 320, 0.16, 0.1, { lowpass: 5200 })],
  dry: [slide("square", 190, 120, 0.03, 0.09, { lowpass: 1500 }), slide("noise", 6000, 3000, 0.015, 0.08)],
  bounce: [slide("sine", 190, 80, 0.16, 0.28)],
  ricochet: [slide("triangle", 1500, 1150, 0.05, 0.04)],
  absorbed: [slide("noise", 700, 150, 0.12, 0.08)],
  hit: [
    slide("noise", 5200, 500, 0.13, 0.22),
    slide("sine", 170, 55, 0.16, 0.3),
    slide("triangle", 620, 540, 0.22, 0.15),
  ],
  lastShield: [0.18, 0.36].map((at) => slide("square", 880, 830, 0.1, 0.06, { at, lowpass: 2200 })),
  ram: [
    slide("noise", 2600, 200, 0.3, 0.3),
    slide("square", 131, 62, 0.28, 0.16, { lowpass: 900 }),
    slide("triangle", 1130, 1070, 0.4, 0.08, { wobble: { rate: 27, depth: 60 } }),
  ],
  warp: [
    slide("sine", 140, 1250, 0.42, 0.14, { attack: 0.25, wobble: { rate: 24, depth: 40 } }),
    slide("triangle", 1320, 1320, 0.3, 0.07, { at: 0.34 }),
  ],
  explosion: [slide("noise", 3200, 70, 1.2, 0.45, { hold: 0.08 }), slide("sine", 110, 26, 0.8, 0.4)],
  kill: chime("D5 A5 D6 -", 0.08, "triangle", 0.15),
  suicide: [slide("sawtooth", 420, 50, 0.7, 0.11, { lowpass: 1000, wobble: { rate: 9, depth: 25 } })],
  skim: [slide("noise", 400, 3800, 0.35, 0.16, { attack: 0.14 })],
  orbit: chime("D5 F5 A5 D6 -", 0.1, "sine", 0.15),
  chip: [slide("noise", 2200, 700, 0.06, 0.14)],
  shatter: [slide("noise", 1500, 120, 0.4, 0.3), slide("triangle", 130, 50, 0.2, 0.18)],
  mineLaid: chime("A3 E3 -", 0.045, "square", 0.15),
  mineBurst: [slide("noise", 6000, 140, 0.45, 0.35), slide("sine", 220, 38, 0.3, 0.3)],
  appear: [slide("sine", 1760, 2349, 0.3, 0.05, { attack: 0.08 })],
  shieldUp: chime("G4 C5 E5 G5 -", 0.07, "sine", 0.15),
  spreadUp: chime("C5 G4 F5 -", 0.05, "square", 0.15),
  mineUp: chime("D3 D3 D4 -", 0.08, "square", 0.15),
  boostUp: [slide("sawtooth", 110, 880, 0.38, 0.14, { lowpass: 2400, hold: 0.2 })],
  homingUp: chime("C6 G5 C6 G5 G6 -", 0.06, "triangle", 0.15),
  lanceUp: chime("A5 D6 G6 C7 -", 0.035, "sawtooth", 0.15),
  countdown: [slide("sine", 880, 880, 0.12, 0.18)],
  start: [...tune("D4 A4 D5 . C5 E5 A5 - -", 0.12, LEAD), ...tune("D3 - - - A2 - D3 - -", 0.12, BASS)],
  matchPoint: [...tune(". . . A4 Bb4 A4 Bb4 E5 -", 0.11, LEAD), ...tune(". . . A2 - A2 - A2 -", 0.11, BASS)],
  end: [
    ...tune(". . D5 A4 F5 - E5 C5 G5 - F#5 - A5 - - -", 0.14, LEAD),
    ...tune(". . Bb2 - - - C3 - - - D3 - - - - -", 0.14, BASS),
  ],
} satisfies Record<string, Sound>;

export function loops(state: State): Loop[] {
  return state.ships
    .filter((ship) => ship.burn !== 0)
    .map(({ seat, burn, power, x }) => ({
      name: `thruster ${seat}`,
      wave: "noise",
      pitch: (burn < 0 ? 900 : 330 + 50 * seat) * (power === "boost" ? 2 : 1),
      volume: burn < 0 ? 0.06 : 0.13,
      x,
    }));
}
