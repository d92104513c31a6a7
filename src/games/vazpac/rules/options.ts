import { dial, gradedBoards } from "../../../core/option-fields.ts";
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
  { value: "classic", label: "Classic", hint: "Three mazes and up to nine ghosts, as in 2003." },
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
  level: dial("First level", 1, 1, 99),
  lives: dial("Lives", VAZ.lives, 1, 9),
  ghosts: dial("Ghosts", 0, 0, GHOST.most, { hint: "With 0, there are more as the levels go by." }),
  feast: {
    kind: "toggle",
    label: "Feast",
    hint: "Every kind of food, and plenty.",
    default: false,
    advanced: true,
  },
  custom: { kind: "level", label: "Your own maze", default: "" },
};

export const boards: Board<Options>[] = gradedBoards(MODES, DIFFICULTIES);
