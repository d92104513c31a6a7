import type { Fields } from "../../../core/options.ts";
import type { Board } from "../../../core/rules.ts";
import { type DIFFICULTY, GHOST, VAZ } from "./tuning.ts";

export type Options = {
  mode: "classic" | "remix";
  difficulty: keyof typeof DIFFICULTY;
  mazes: "designed" | "generated";
  targets: boolean;
  level: number;
  lives: number;
  ghosts: number;
  feast: boolean;
  custom: string;
};

const MODES = [
  { value: "classic", label: "Classic", hint: "Three mazes and up to nine ghosts, as designed in 2005." },
  { value: "remix", label: "Remix", hint: "Four kinds of hunter and endless mazes, alone or with a friend." },
] as const;

const DIFFICULTIES = [
  { value: "easy", label: "Easy", hint: "Slower ghosts that stay scared for longer." },
  { value: "normal", label: "Normal" },
  {
    value: "hard",
    label: "Hard",
    hint: "Quicker ghosts, shorter scares, and demons at up to twice your speed.",
  },
] as const;

export const fields: Fields<Options> = {
  mode: { kind: "choice", label: "Mode", default: "classic", choices: MODES },
  difficulty: { kind: "choice", label: "Difficulty", default: "normal", choices: DIFFICULTIES },
  mazes: {
    kind: "choice",
    label: "Mazes",
    default: "designed",
    when: { mode: "remix" },
    choices: [
      { value: "designed", label: "The tour", hint: "Nine designed mazes, then new ones." },
      { value: "generated", label: "Always new", hint: "A new maze for every level." },
    ],
  },
  targets: {
    kind: "toggle",
    label: "Show targets",
    hint: "For practice: see where each ghost is heading.",
    default: false,
    when: { mode: "remix" },
  },
  level: { kind: "number", label: "First level", default: 1, min: 1, max: 99, step: 1, advanced: true },
  lives: { kind: "number", label: "Lives", default: VAZ.lives, min: 1, max: 9, step: 1, advanced: true },
  ghosts: {
    kind: "number",
    label: "Ghosts",
    hint: "With 0, there are more as the levels go by.",
    default: 0,
    min: 0,
    max: GHOST.most,
    step: 1,
    advanced: true,
  },
  feast: {
    kind: "toggle",
    label: "Feast",
    hint: "Every kind of food, and plenty.",
    default: false,
    advanced: true,
  },
  custom: { kind: "level", label: "Your own maze", default: "" },
};

export const boards: Board<Options>[] = MODES.flatMap((mode) =>
  DIFFICULTIES.map((difficulty) => ({
    id: `${mode.value}-${difficulty.value}`,
    label: `${mode.label}, ${difficulty.label}`,
    options: { mode: mode.value, difficulty: difficulty.value },
  })),
);
