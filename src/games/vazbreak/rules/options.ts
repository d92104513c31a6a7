import { dial, gradedBoards } from "../../../core/option-fields.ts";
import type { Fields } from "../../../core/options.ts";
import type { Board } from "../../../core/rules.ts";
import { CAMPAIGN } from "../levels/campaign.ts";
import { type Pickup, PICKUP_IDS, PICKUPS } from "./pickup-kinds.ts";
import { PADDLE } from "./tuning.ts";

export type Options = {
  mode: "classic" | "remix";
  difficulty: "easy" | "normal" | "hard";
  level: number;
  walls: number;
  paddles: number;
  always: Pickup | "none";
  custom: string;
};

const MODES = [
  { value: "classic", label: "Classic", hint: "The 2003 game: one wall, three paddles." },
  { value: "remix", label: "Remix", hint: `${CAMPAIGN.length} walls, with pick-ups and combos.` },
] as const;

const DIFFICULTIES = [
  { value: "easy", label: "Easy", hint: "A wider paddle." },
  { value: "normal", label: "Normal" },
  { value: "hard", label: "Hard", hint: "A faster ball." },
] as const;

export const fields: Fields<Options> = {
  mode: { kind: "choice", label: "Mode", default: "classic", choices: MODES },
  difficulty: { kind: "choice", label: "Difficulty", default: "normal", choices: DIFFICULTIES },
  level: dial("First level", 1, 1, CAMPAIGN.length),
  walls: dial("Walls to win", 0, 0, CAMPAIGN.length, { hint: "0 is no limit." }),
  paddles: dial("Paddles", 3, 1, PADDLE.most),
  always: {
    kind: "choice",
    label: "Always on",
    advanced: true,
    default: "none",
    choices: [
      { value: "none", label: "Nothing" },
      // A floor that never went would make a game that cannot be lost.
      ...PICKUP_IDS.filter((id) => PICKUPS[id].lasts && id !== "floor").map((id) => ({
        value: id,
        label: PICKUPS[id].name,
      })),
    ],
  },
  custom: { kind: "level", label: "Your own wall", default: "" },
};

export const boards: Board<Options>[] = gradedBoards(MODES, DIFFICULTIES);
