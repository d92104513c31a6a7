import { chime, duet, LEAD } from "../../../core/jingles.ts";
import { type Loop, slide, type Sound, tune } from "../../../core/sound.ts";
import type { State } from "../rules/state.ts";
import { GHOST } from "../rules/tuning.ts";
import { SCENES } from "./scenes/index.ts";

const effects = {
  start: duet("D4 . G4 A4 B4 . G4 . C5 B4 A4 F#4 G4 -", "G2 D3 G2 E3 A2 D3 G2", 0.1),
  level: duet("B4 D5 B4 G4 A4 C5 E5 F#5 G5 -", "G2 B2 C3 D3 G3", 0.11),
  clear: duet("G4 B4 D5 G5 . E5 F#5 G5 A5 . B5 - -", "G2 G3 C3 D3 . G3", 0.085),
  gameOver: duet("D5 - Bb4 G4 A4 - F#4 D4 Eb4 - D4 - G3 - -", "G3 Eb3 D3 D2 C3 D3 G2 -", 0.15),
  go: chime("D5 G5 -", 0.07),
  chomp: [slide("triangle", 190, 480, 0.07, 0.17), slide("noise", 2200, 600, 0.03, 0.05)],
  pill: [
    slide("sawtooth", 110, 660, 0.4, 0.16, { lowpass: 1500, wobble: { rate: 22, depth: 40 } }),
    slide("sine", 130, 50, 0.3, 0.3),
  ],
  ghostEaten: [
    slide("sine", 420, 110, 0.1, 0.3),
    slide("square", 300, 1500, 0.22, 0.12, { at: 0.08, lowpass: 2600 }),
  ],
  ghostBack: [slide("sine", 260, 520, 0.2, 0.08, { wobble: { rate: 18, depth: 30 } })],
  caught: [slide("noise", 3000, 200, 0.25, 0.3), slide("square", 330, 110, 0.2, 0.15, { lowpass: 1200 })],
  death: [
    slide("triangle", 240, 900, 0.7, 0.2, { at: 0.25, hold: 0.6, wobble: { rate: 12, depth: 40 } }),
    slide("noise", 5000, 400, 0.12, 0.35, { at: 1 }),
    ...chime(". . . . . . . . . . . . A4 F4 D4 A3 D3 -", 0.09),
  ],
  rescue: chime("G4 D5 B5 G5", 0.06),
  extraLife: chime("G5 B5 D6 G6 D6 G6 -", 0.08, "square", 0.1),
  food: [slide("noise", 1800, 500, 0.07, 0.15), ...chime("E5 A5 C#6")],
  foodComes: [slide("sine", 600, 1300, 0.14, 0.07)],
  foodGoes: [slide("sine", 900, 400, 0.16, 0.05)],
  gunFound: chime("E4 E4 G4 E4 A4 . Bb4 B4 - E5", 0.075, "sawtooth", 0.14),
  ghostShot: chime("B5 G5 E5 B5", 0.05, "square", 0.11),
  shot: [slide("sawtooth", 1400, 320, 0.09, 0.09, { lowpass: 3500 })],
  burst: [slide("noise", 2600, 500, 0.06, 0.08)],
  sneeze: [slide("triangle", 380, 760, 0.12, 0.15), slide("noise", 7000, 900, 0.35, 0.32, { at: 0.1 })],
  retch: [
    slide("sawtooth", 170, 65, 0.5, 0.25, { hold: 0.3, lowpass: 700, wobble: { rate: 26, depth: 28 } }),
  ],
  flare: [
    slide("sawtooth", 70, 280, 1.2, 0.2, {
      attack: 0.3,
      hold: 0.7,
      lowpass: 1100,
      wobble: { rate: 9, depth: 14 },
    }),
  ],
  demon: [slide("noise", 1400, 150, 0.5, 0.3), slide("sawtooth", 120, 55, 0.5, 0.2, { lowpass: 800 })],
  scatter: chime("A4 F4 D4", 0.07, "sine", 0.13),
  chase: chime("D4 F4 G#4", 0.07, "square", 0.08),
} satisfies Record<string, Sound>;

/** By scene, the noise that goes with each second. */
const GAGS: readonly Record<number, Sound>[] = [
  { 5: effects.sneeze },
  { 1: effects.demon, 3: effects.foodGoes, 5: effects.caught, 7: effects.demon },
  { 3: effects.food, 5: effects.ghostEaten, 6: effects.pill, 7: effects.retch },
];

const sceneBars = SCENES.flatMap(({ music }, scene) =>
  music
    .split("|")
    .map((notes, bar): [string, Sound] => [
      `scene ${scene} ${bar}`,
      [...tune(notes, 1 / 8, LEAD), ...(GAGS[scene]![bar] ?? [])],
    ]),
);

export const sounds: typeof effects & Record<string, Sound> = {
  ...Object.fromEntries(sceneBars),
  ...effects,
};

/** The siren goes up a step at each of these counts of pellets left. */
const SIREN_STEPS = [175, 125, 75, 25];

export function loops({ phase, vazes, ghosts, pelletsLeft }: State): Loop[] {
  if (phase !== "play" || vazes.length === 0) return [];
  const urgency = SIREN_STEPS.filter((count) => pelletsLeft <= count).length;
  const sounding: Loop[] = [
    {
      name: "siren",
      wave: "sine",
      pitch: 196 + 44 * urgency,
      volume: 0.045,
      wobble: { rate: 1.2 + 0.5 * urgency, depth: 30 },
    },
  ];
  const scared = ghosts.filter((ghost) => ghost.mood === "scared");
  if (scared.length > 0) {
    const ending = scared.some((ghost) => ghost.moodLeft <= GHOST.blink);
    sounding.push({
      name: "scare",
      wave: "triangle",
      pitch: ending ? 784 : 523,
      volume: 0.04,
      wobble: { rate: 9, depth: 60 },
    });
  }
  const demon = ghosts.find((ghost) => ghost.mood === "demonic");
  if (demon)
    sounding.push({
      name: "demon",
      wave: "sawtooth",
      pitch: 62,
      volume: 0.1,
      lowpass: 420,
      wobble: { rate: 7, depth: 9 },
      x: demon.x,
    });
  return sounding;
}
