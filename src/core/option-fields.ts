// Options and boards of the kinds that most games have.
import type { Choice, Field } from "./options.ts";
import type { Board } from "./rules.ts";

type Dial = Extract<Field, { kind: "number" }>;

/** A number that forms fold away under "More". It is whole, unless `more` gives another step. */
export const dial = (label: string, usual: number, min: number, max: number, more?: Partial<Dial>): Dial => ({
  kind: "number",
  label,
  default: usual,
  min,
  max,
  step: 1,
  advanced: true,
  ...more,
});

/** A board for each mode at each difficulty. */
export const gradedBoards = <Mode extends string, Difficulty extends string>(
  modes: readonly (Choice & { value: Mode })[],
  difficulties: readonly (Choice & { value: Difficulty })[],
): Board<{ mode: Mode; difficulty: Difficulty }>[] =>
  modes.flatMap((mode) =>
    difficulties.map((difficulty) => ({
      id: `${mode.value}-${difficulty.value}`,
      label: `${mode.label}, ${difficulty.label}`,
      options: { mode: mode.value, difficulty: difficulty.value },
    })),
  );
