import type { Rules, Setup, Standing } from "../../../core/rules.ts";

/** Whether stopping such a match early is giving it up. */
export const canForfeit = (rules: Rules, { options }: Setup): boolean =>
  rules.seats(options).min > 1 && !rules.endless?.(options);

/** Nobody wins by leaving while ahead: the match goes to the best of the others. */
export function forfeited({ scores, over }: Standing, quitter: number): Partial<Standing> {
  if (over) return {};
  const others = [...scores.keys()].filter((seat) => seat !== quitter);
  const top = Math.max(...others.map((seat) => scores[seat]!));
  return { over: true, winners: others.filter((seat) => scores[seat] === top) };
}
