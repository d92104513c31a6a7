// The half of a game that decides what happens. See docs/architecture.md.
//
// Members are written as methods so that a game with its own State and Event still fits the bare
// `Rules` that shared code holds.
import type { LevelFormat } from "./level.ts";
import { type Fields, type Options, readOptions } from "./options.ts";
import { Refusal } from "./refusal.ts";

export interface Setup<Of extends Options = Options> {
  /** 0 to 2^32 - 1. */
  seed: number;
  /** With 0, the game runs its demo: silent, and never over. */
  seats: number;
  options: Of;
}

/** One unsigned 32-bit integer a seat. Every value is legal, and 0 is hands off. */
export type Inputs = readonly number[];

/** Plain JSON. Shared code knows the types `life-lost`, `level-clear` and `paddle-hit`. */
export interface GameEvent {
  type: string;
  /** Whose doing or misfortune it is. Without one, it counts for every seat. */
  seat?: number;
}

export interface Standing {
  /** One a seat. */
  scores: number[];
  level: number;
  lives: number;
  over: boolean;
  /** The seats that won a match, or finished a campaign. Empty while playing, after a loss and in a draw. */
  winners: number[];
}

/** A one-seat way to play that has a table of high scores. */
export interface Board<Of extends Options = Options> {
  /** Stored with scores and used in links, so it never changes. */
  id: string;
  label: string;
  /** Where it differs from the defaults. */
  options: Partial<Of>;
}

export interface Rules<State = object, Of extends Options = Options, Event extends GameEvent = GameEvent> {
  id: string;
  fields: Fields<Of>;
  boards: readonly Board<Of>[];
  /** With a `min` above 1 the seats are rivals; otherwise they play together. */
  seats(options: Of): { min: number; max: number };
  /** From 1, by mode. Raised whenever the same inputs would play differently. */
  revision(options: Of): number;
  /** True where a score is a time in hundredths of a second, and the lowest is best. */
  timed?(options: Of): boolean;
  /** True for a match with no end of its own, so that stopping it is not giving up. */
  endless?(options: Of): boolean;
  start(setup: Setup<Of>): State;
  /** Plays one tick, changing `state` in place. Once it is over, things may move on but the standing stays. */
  step(state: State, inputs: Inputs, emit: (event: Event) => void): void;
  standing(state: State): Standing;
  /** Needed once a revision is raised. Checks a state of any revision as untrusted, and brings it to today's shape. */
  upgrade?(state: unknown, revision: number): State;
  levels?: LevelFormat;
}

export const MAX_SEED = 0xffff_ffff;

/** A checked setup. Without `seats`, it has the fewest that the game allows. */
export function readSetup<Of extends Options>(
  rules: Pick<Rules<object, Of>, "id" | "fields" | "seats">,
  given: { seed: number; seats?: number | undefined; options?: Readonly<Record<string, unknown>> },
): Setup<Of> {
  const options = readOptions(rules.fields, given.options);
  const { min, max } = rules.seats(options);
  const { seed, seats = min } = given;
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED)
    throw new Refusal(`The seed must be a whole number from 0 to ${MAX_SEED}.`);
  if (!Number.isInteger(seats) || seats < min || seats > max) {
    throw new Refusal(
      `With these options ${rules.id} seats ${min === max ? min : `${min} to ${max}`}, not ${seats}.`,
    );
  }
  return { seed, seats, options };
}

/** Whether two sets of options play the same, whatever they look like. */
export const playAlike = (rules: Rules, a: Options, b: Options): boolean =>
  Object.entries(rules.fields).every(([key, field]) => field.cosmetic || a[key] === b[key]);

/** The board that a setup competes on. Custom options and extra seats have none. */
export const boardOf = (
  rules: Rules,
  { seats, options }: Pick<Setup, "seats" | "options">,
): Board | undefined =>
  rules.boards.find(
    (board) => seats === 1 && playAlike(rules, options, readOptions(rules.fields, board.options)),
  );

export const revisionOf = (rules: Rules, board: Board): number =>
  rules.revision(readOptions(rules.fields, board.options));

/** A score as a number for which higher is always better. */
export const merit = (rules: Rules, options: Options, score: number): number =>
  rules.timed?.(options) ? -score : score;
