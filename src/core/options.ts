import { quote, Refusal } from "./refusal.ts";

export type OptionValue = string | number | boolean;
/** A game's options are flat. Declare them with `type`, not `interface`, so that they fit this. */
export type Options = Readonly<Record<string, OptionValue>>;

interface Labelled<Value> {
  label: string;
  hint?: string;
  default: Value;
  /** Changes only what is drawn, so a run stays ranked whatever its value. */
  cosmetic?: boolean;
  /** Forms fold it away under "More". */
  advanced?: boolean;
  /** Forms show it only while the other options have these values. */
  when?: Options;
}

export interface Choice {
  value: string;
  label: string;
  hint?: string;
  /** Makes this choice a preset: the defaults that it gives to fields listed after this one. */
  sets?: Options;
}

export type Field =
  | (Labelled<string> & {
      kind: "choice";
      choices: readonly Choice[];
      /** Forms show it beside this seat. */ seat?: number;
    })
  | (Labelled<number> & {
      kind: "number";
      min: number;
      max: number;
      /** 1 allows whole numbers only. */ step: number;
      unit?: string;
    })
  | (Labelled<boolean> & { kind: "toggle" })
  /** A player's own level in its text form, or "" for the built-in ones. By custom it is named `custom`. */
  | (Labelled<""> & { kind: "level" });

export type Fields<Of extends Options = Options> = { readonly [Key in keyof Of]: Field };

const WORDS = new Map([
  ["true", true],
  ["on", true],
  ["yes", true],
  ["false", false],
  ["off", false],
  ["no", false],
]);

function readValue(key: string, field: Field, given: unknown): OptionValue {
  const word = String(given).trim().toLowerCase();
  const refuse = (allowed: string): never => {
    throw new Refusal(`${key} must be ${allowed}, not ${quote(given)}.`);
  };
  switch (field.kind) {
    case "choice": {
      const values = field.choices.map((choice) => choice.value);
      return values.find((value) => value.toLowerCase() === word) ?? refuse(`one of ${values.join(", ")}`);
    }
    case "number": {
      const value = word === "" ? NaN : Number(word);
      const whole = field.step === 1;
      const fits = value >= field.min && value <= field.max && (!whole || Number.isInteger(value));
      return fits ? value : refuse(`a ${whole ? "whole " : ""}number from ${field.min} to ${field.max}`);
    }
    case "toggle":
      return WORDS.get(word) ?? refuse("on or off");
    case "level":
      return typeof given === "string" ? given : refuse("a level's text");
  }
}

/** Complete, checked options from some that were typed, linked or stored. */
export function readOptions<Of extends Options>(
  fields: Fields<Of>,
  given: Readonly<Record<string, unknown>> = {},
): Of {
  const keys = Object.keys(fields);
  const values = new Map<string, unknown>();
  for (const [name, value] of Object.entries(given)) {
    const key = keys.find((known) => known.toLowerCase() === name.trim().toLowerCase());
    if (!key) throw new Refusal(`There is no option ${quote(name)}. The options are ${keys.join(", ")}.`);
    values.set(key, value);
  }

  const options: Record<string, OptionValue> = {};
  const preset: Record<string, OptionValue> = {};
  for (const [key, field] of Object.entries<Field>(fields)) {
    const value = values.has(key) ? readValue(key, field, values.get(key)) : (preset[key] ?? field.default);
    options[key] = value;
    if (field.kind === "choice")
      Object.assign(preset, field.choices.find((choice) => choice.value === value)?.sets);
  }
  return options as Of;
}
