import { parseArgs, type ParseArgsOptionsConfig } from "node:util";
import { quote, Refusal } from "../core/refusal.ts";

type Values<Flags extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: Flags; allowPositionals: true }>
>["values"];

/**
 * A command's flags and operands. `usage` names the operands, and ends with them: "verify FILE". One in
 * square brackets may be left out.
 */
export function readArguments<const Flags extends ParseArgsOptionsConfig>(
  args: string[],
  usage: string,
  flags: Flags,
): { values: Values<Flags>; operands: string[] } {
  // Strict parsing would object in several lines, and without saying what is allowed.
  const { values, positionals, tokens } = parseArgs({ args, options: flags, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const type = Object.hasOwn(flags, token.name) ? flags[token.name]!.type : undefined;
    if (!type) {
      const known = [...Object.keys(flags), "help"].map((name) => `--${name}`).join(", ");
      throw new Refusal(`There is no option ${quote(token.rawName)}. The options are ${known}.`);
    }
    if (type === "boolean" && token.value !== undefined)
      throw new Refusal(`${token.rawName} takes no value.`);
    if (type === "string" && (!token.value || (!token.inlineValue && token.value.startsWith("--"))))
      throw new Refusal(`${token.rawName} needs a value.`);
  }
  const wanted = usage.match(/\[?\b[A-Z]+\b/g) ?? [];
  const missing = wanted[positionals.length];
  if (missing && !missing.startsWith("[")) throw new Refusal(`${missing} is missing. Usage: ${usage}`);
  if (positionals.length > wanted.length)
    throw new Refusal(`${quote(positionals[wanted.length])} was not expected. Usage: ${usage}`);
  return { values: values as Values<Flags>, operands: positionals };
}

export function wholeNumber(name: string, text: string, min: number, max: number): number {
  const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  throw new Refusal(`${name} must be a whole number from ${min} to ${max}, not ${quote(text)}.`);
}

export type Command<Context> = (args: string[], context: Context) => Promise<void>;

/** Runs the command that the first argument names. */
export function dispatch<Context>(
  commands: Readonly<Record<string, Command<Context>>>,
  [name, ...args]: string[],
  context: Context,
): Promise<void> {
  if (name !== undefined && Object.hasOwn(commands, name)) return commands[name]!(args, context);
  const trouble = name === undefined ? "A command is missing" : `There is no command ${quote(name)}`;
  throw new Refusal(`${trouble}. The commands are ${Object.keys(commands).join(", ")}.`);
}

/** Prints the help or the version if either is asked for, and says whether it did. */
export function answered(args: string[], help: string, version: string): boolean {
  const asks = (...flags: string[]): boolean => flags.some((flag) => args.includes(flag));
  const answer = asks("--help", "-h") ? help : asks("--version", "-v") ? version : undefined;
  if (answer) console.log(answer);
  return answer !== undefined;
}
