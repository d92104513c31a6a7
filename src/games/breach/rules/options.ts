import { dial, gradedBoards } from "../../../core/option-fields.ts";
import type { Fields } from "../../../core/options.ts";
import type { Board } from "../../../core/rules.ts";
import { LEVEL_COUNT } from "../levels/index.ts";
import type { DIFFICULTIES } from "./tuning.ts";

export type Options = {
  mode: "classic" | "time-attack";
  difficulty: keyof typeof DIFFICULTIES;
  pure: boolean;
  level: number;
  /** In degrees. */
  arc: number;
  /** A percentage of the difficulty's. */
  speed: number;
  items: "placed" | "shower" | "none";
  custom: string;
};

const MODES = [
  { value: "classic", label: "Campaign", hint: `${LEVEL_COUNT} levels, for points` },
  {
    value: "time-attack",
    label: "Time attack",
    hint: "Five levels against the clock. A lost ball adds 5 s.",
  },
] as const;

const GRADES = [
  { value: "easy", label: "Easy", hint: "5 slow balls, and an aim line that warns of spikes" },
  { value: "normal", label: "Normal", hint: "3 balls and a short aim line" },
  { value: "hard", label: "Hard", hint: "2 fast balls and a stub of an aim line" },
] as const;

export const fields: Fields<Options> = {
  mode: { kind: "choice", label: "Mode", default: "classic", choices: MODES },
  difficulty: { kind: "choice", label: "Difficulty", default: "normal", choices: GRADES },
  pure: {
    kind: "toggle",
    label: "Pure",
    hint: "Straight flight and mirror bounces. The paddle does not steer, and the ball does not come home.",
    default: false,
  },
  level: dial("First level", 1, 1, LEVEL_COUNT),
  arc: dial("Paddle arc", 180, 90, 240, { unit: "°" }),
  speed: dial("Ball speed", 100, 50, 200, { unit: "%" }),
  items: {
    kind: "choice",
    label: "Items",
    default: "placed",
    advanced: true,
    choices: [
      { value: "placed", label: "As placed" },
      { value: "shower", label: "Shower", hint: "One block in four holds something" },
      { value: "none", label: "None" },
    ],
  },
  custom: { kind: "level", label: "Level", default: "" },
};

export const boards: Board<Options>[] = gradedBoards(MODES, GRADES);
