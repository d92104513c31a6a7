import { chime } from "../../../core/jingles.ts";
import { type Loop, slide, type Sound, tune } from "../../../core/sound.ts";
import type { State } from "../rules/state.ts";

const lead = { wave: "triangle", volume: 0.2 } as const;
const bass = { wave: "sawtooth", volume: 0.09, lowpass: 700 } as const;

export const sounds = {
  serve: [slide("triangle", 260, 780, 0.12, 0.22)],
  outer: [slide("sine", 200, 95, 0.13, 0.4), slide("triangle", 392, 392, 0.09, 0.14)],
  inner: [slide("sine", 140, 190, 0.2, 0.3, { wobble: { rate: 22, depth: 18 } })],
  tip: [slide("square", 880, 620, 0.07, 0.1, { lowpass: 2600 })],
  wall: [slide("triangle", 170, 130, 0.08, 0.24), slide("noise", 900, 300, 0.04, 0.08)],
  soft: [
    slide("sine", 523, 523, 0.24, 0.16),
    slide("sine", 1569, 1569, 0.08, 0.05),
    slide("noise", 7000, 4000, 0.04, 0.04),
  ],
  hard: [slide("square", 262, 262, 0.12, 0.1, { lowpass: 1800 }), slide("noise", 2600, 300, 0.14, 0.2)],
  boom: [slide("noise", 1300, 120, 0.28, 0.25), slide("sine", 110, 45, 0.22, 0.25)],
  spiked: [slide("noise", 5000, 400, 0.22, 0.25), slide("sawtooth", 700, 140, 0.18, 0.12)],
  lost: [slide("sawtooth", 220, 38, 0.8, 0.2, { lowpass: 900 }), slide("noise", 700, 60, 0.7, 0.3)],
  fizzle: [slide("noise", 8000, 1200, 0.45, 0.16)],
  nudge: [slide("sine", 400, 1200, 0.2, 0.16, { wobble: { rate: 30, depth: 80 } })],
  freed: [slide("sine", 1046, 1568, 0.12, 0.08, { at: 0.04 })],
  missed: [slide("sine", 500, 160, 0.2, 0.08)],
  dodged: [slide("noise", 600, 5000, 0.2, 0.08), slide("sine", 660, 990, 0.14, 0.08)],
  spent: chime("D5 A4 -", 0.07, "sine", 0.14),
  spikesIn: [slide("noise", 3500, 300, 0.4, 0.12), ...chime("G4 C5 G5 -", 0.09, "triangle", 0.14)],
  spikesOut: [slide("noise", 400, 6000, 0.35, 0.14), ...chime("A#3 A#3 -", 0.16, "square", 0.14)],

  multiball: chime("C5 G5 E5 B5 G5 D6 -", 0.045, "triangle", 0.14),
  wide: [slide("triangle", 440, 880, 0.3, 0.16), slide("triangle", 440, 220, 0.3, 0.16)],
  slow: [slide("sine", 880, 180, 0.6, 0.22, { wobble: { rate: 7, depth: 25 } })],
  fire: [slide("noise", 300, 4000, 0.5, 0.25, { attack: 0.1 }), slide("sawtooth", 90, 270, 0.45, 0.12)],
  catch: chime("E4 E5 E5 -", 0.08, "square", 0.14),
  guard: chime("C4 G4 C5 -", 0.03, "sawtooth", 0.14),
  blast: [slide("noise", 900, 150, 0.2, 0.2), ...chime("G3 D4 D5 -", 0.06, "square", 0.14)],
  pulse: [slide("sine", 60, 900, 0.4, 0.35), slide("noise", 3000, 200, 0.6, 0.2)],
  extra: chime("E5 G5 E6 C6 G6 -", 0.08, "triangle", 0.14),
  narrow: [slide("sawtooth", 660, 311, 0.3, 0.1), slide("sawtooth", 147, 294, 0.3, 0.1)],
  rush: [slide("square", 200, 1100, 0.35, 0.1, { wobble: { rate: 24, depth: 90 } })],

  start: [
    ...tune("D4 A4 D5 E5 A5 - G5 E5 A5 - -", 0.1, lead),
    ...tune("D2 - - - F2 - G2 - A2 - -", 0.1, bass),
  ],
  level: tune("A4 D5 E5 A5", 0.07, lead),
  clear: [...tune("E5 G5 A5 D6 . A5 D6 E6 - -", 0.09, lead), ...tune("C3 - - G2 - - D3 - - -", 0.09, bass)],
  won: [
    ...tune("D5 E5 A5 - G5 A5 D6 - C6 D6 E6 - F#6 - - -", 0.13, lead),
    ...tune("D3 - - - Bb2 - - - C3 - - - D3 - - -", 0.13, bass),
  ],
  over: [
    ...tune(". . A4 G4 E4 - F4 E4 D4 - - -", 0.16, lead),
    ...tune(". . A2 - - - Bb2 - D2 - - -", 0.16, bass),
  ],
} satisfies Record<string, Sound>;

export function loops({ balls, powers }: State): Loop[] {
  const burning = powers.fire && balls.find((ball) => ball.held === null);
  return burning
    ? [
        {
          name: "fire",
          wave: "noise",
          pitch: 700,
          volume: 0.07,
          wobble: { rate: 11, depth: 300 },
          x: burning.x,
        },
      ]
    : [];
}
