// Which of a game's options make a match, and whose each one is.
import { type Field, type Fields, type Options, readOptions } from "./options.ts";
import { Refusal } from "./refusal.ts";
import type { Rules } from "./rules.ts";

/** The fewest people who make a match. */
export const QUORUM = 2;

const seatsSeveral = (rules: Rules, given: Options): boolean =>
  rules.seats(readOptions(rules.fields, given)).max >= QUORUM;

/** The game's fields without the modes that seat only one, or nothing if they all do. */
export function matchFields(rules: Rules): Fields | undefined {
  if (seatsSeveral(rules, {})) return rules.fields;
  for (const [key, field] of Object.entries(rules.fields)) {
    if (field.kind !== "choice") continue;
    const choices = field.choices.filter(({ value }) => seatsSeveral(rules, { [key]: value }));
    if (choices[0]) return { ...rules.fields, [key]: { ...field, choices, default: choices[0].value } };
  }
  return undefined;
}

export function readMatchOptions(rules: Rules, given: Options = {}): Options {
  const fields = matchFields(rules);
  const options = fields && readOptions(fields, given);
  if (!options || !seatsSeveral(rules, options)) throw new Refusal("That is a game for one player.");
  if (Object.entries(fields).some(([key, { kind }]) => kind === "level" && options[key]))
    throw new Refusal("Online matches use the built-in levels.");
  return options;
}

export const ownerOf = (field: Field): number | undefined =>
  field.kind === "choice" ? field.seat : undefined;
