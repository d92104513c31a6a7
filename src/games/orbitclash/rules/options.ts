import { dial } from "../../../core/option-fields.ts";
import type { Field, Fields } from "../../../core/options.ts";
import { type ArenaName, ARENAS } from "./arenas.ts";
import { type HullName, HULLS } from "./hulls.ts";

export type MatchOptions = {
  mode: "classic" | "remix";
  preset: string;
  arena: ArenaName | "any";
  teams: boolean;
  ship1: HullName;
  ship2: HullName;
  ship3: HullName;
  ship4: HullName;
  ending: "endless" | "points" | "timed";
  points: number;
  minutes: number;
  powerUps: boolean;
  fallLine: boolean;
  halo: boolean;
  edges: "bounce" | "wrap";
  speedCap: "hard" | "thrust";
  gravity: number;
  reach: number;
  thrust: number;
  turn: number;
  speed: number;
  shields: number;
  bullets: number;
  bulletSpeed: number;
  bulletLife: number;
  respawn: number;
};

const QUICK = {
  ending: "points",
  speedCap: "thrust",
  gravity: 300,
  thrust: 450,
  turn: 125,
  speed: 190,
  bulletSpeed: 260,
  bulletLife: 1.8,
  respawn: 2,
} as const;

const REMIX = { mode: "remix" };

const described = (
  things: Record<string, { name: string; hint: string }>,
): { value: string; label: string }[] =>
  Object.entries(things).map(([value, { name, hint }]) => ({ value, label: name, hint }));

const ship = (seat: number): Field => ({
  kind: "choice",
  label: "Ship",
  seat,
  default: "dart",
  choices: described(HULLS),
  ...(seat > 1 && { when: REMIX }),
});

export const fields: Fields<MatchOptions> = {
  mode: {
    kind: "choice",
    label: "Mode",
    default: "classic",
    choices: [
      { value: "classic", label: "Classic", hint: "Two ships and one planet." },
      {
        value: "remix",
        label: "Remix",
        hint: "Up to four ships, teams and stranger skies.",
        sets: { preset: "party", ship2: "wasp", ship3: "anvil", ship4: "heron" },
      },
    ],
  },
  preset: {
    kind: "choice",
    label: "Preset",
    default: "classic",
    choices: [
      { value: "classic", label: "Classic", hint: "Slow, deliberate and endless, as in 2011." },
      { value: "quick", label: "Quick", hint: "Twice the pace. First to 7.", sets: QUICK },
      {
        value: "party",
        label: "Party",
        hint: "Quick, with power-ups. First to 15.",
        sets: { ...QUICK, powerUps: true, points: 15 },
      },
      {
        value: "slingshot",
        label: "Slingshot",
        hint: "A deep, wide well, and shots that orbit.",
        sets: {
          ...QUICK,
          gravity: 600,
          reach: 210,
          bulletSpeed: 170,
          bulletLife: 4,
          shields: 3,
        },
      },
      {
        value: "showdown",
        label: "Showdown",
        hint: "One shield, three bullets, two minutes.",
        sets: { ...QUICK, ending: "timed", minutes: 2, shields: 1, bullets: 3, bulletLife: 2.5 },
      },
    ],
  },
  arena: {
    kind: "choice",
    label: "Arena",
    default: "any",
    when: REMIX,
    choices: [{ value: "any", label: "Surprise me" }, ...described(ARENAS)],
  },
  teams: {
    kind: "toggle",
    label: "Teams",
    hint: "Yellow and Red against Blue and Green. Needs three or four ships.",
    default: false,
    when: REMIX,
  },
  ship1: ship(0),
  ship2: ship(1),
  ship3: ship(2),
  ship4: ship(3),
  ending: {
    kind: "choice",
    label: "Match",
    default: "endless",
    choices: [
      { value: "endless", label: "Endless" },
      { value: "points", label: "First to" },
      { value: "timed", label: "Timed" },
    ],
  },
  points: dial("Points to win", 7, 1, 99, { advanced: false, when: { ending: "points" } }),
  minutes: dial("Minutes", 3, 1, 60, { advanced: false, when: { ending: "timed" } }),
  powerUps: { kind: "toggle", label: "Power-ups", default: false },
  fallLine: {
    kind: "toggle",
    label: "Fall line",
    hint: "Dots show where your ship is falling.",
    default: true,
    cosmetic: true,
  },
  halo: {
    kind: "toggle",
    label: "Halo",
    hint: "Shows how far gravity reaches.",
    default: true,
    cosmetic: true,
    advanced: true,
  },
  edges: {
    kind: "choice",
    label: "Edges",
    default: "bounce",
    advanced: true,
    choices: [
      { value: "bounce", label: "Bounce" },
      { value: "wrap", label: "Wrap" },
    ],
  },
  speedCap: {
    kind: "choice",
    label: "Top speed limits",
    default: "hard",
    advanced: true,
    choices: [
      { value: "hard", label: "Everything" },
      { value: "thrust", label: "Thrust only", hint: "Gravity can sling you faster." },
    ],
  },
  gravity: dial("Gravity", 100, 0, 1000, { step: 10, unit: "%" }),
  reach: dial("Reach of gravity", 176, 80, 240, { unit: "px" }),
  thrust: dial("Thrust", 100, 50, 1000, { step: 10, unit: "%" }),
  turn: dial("Turning", 100, 50, 200, { step: 5, unit: "%" }),
  speed: dial("Top speed", 100, 50, 500, { step: 10, unit: "%" }),
  shields: dial("Shields", 5, 1, 10),
  bullets: dial("Bullets in flight", 10, 1, 20),
  bulletSpeed: dial("Bullet speed", 100, 50, 600, { step: 10, unit: "%" }),
  bulletLife: dial("Bullet life", 5.33, 0.5, 10, { step: 0.01, unit: "s" }),
  respawn: dial("Respawn after", 3, 1, 10, { step: 0.5, unit: "s" }),
};
