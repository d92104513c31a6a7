import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { type Bot, type Game, type Skill, SKILLS } from "../core/game.ts";
import { quote, reason, Refusal } from "../core/refusal.ts";
import { seatBot } from "../core/simulate.ts";
import { copy } from "../core/state.ts";
import { aboutFile } from "./files.ts";

export const BUILT_IN_BOTS: readonly Skill[] = ["idle", ...SKILLS];

/** Signed too, because that is what JavaScript's bit operators give. */
const isInput = (value: unknown): value is number =>
  typeof value === "number" && (value === value >>> 0 || value === (value | 0));

async function importBot(path: string, seat: number): Promise<Bot> {
  // The query gives each seat its own copy of the module, and so its own memory.
  const url = `${pathToFileURL(path).href}?seat=${seat}`;
  const { default: play } = await aboutFile(path, () => import(url) as Promise<{ default?: unknown }>);
  if (typeof play !== "function")
    throw new Refusal(`${path}: A bot's default export must be a function, (state, seat) => input.`);

  let tick = 0;
  return (state) => {
    let input: unknown;
    try {
      // A copy, so that a bot can change the game only through its inputs.
      input = (play as Bot)(copy(state), seat);
    } catch (error) {
      throw new Refusal(`${path}: The bot threw at tick ${tick}: ${reason(error)}`);
    }
    if (!isInput(input)) {
      const shown = input instanceof Promise ? "a promise" : inspect(input, { depth: 0 }).slice(0, 60);
      throw new Refusal(`${path}: The bot returned ${shown} at tick ${tick}, not a 32-bit integer.`);
    }
    tick++;
    return input >>> 0;
  };
}

/** One of the game's own bots by its skill, or somebody's module by its path. */
export async function loadBot(game: Game, name: string, seed: number, seat: number): Promise<Bot> {
  const skill = BUILT_IN_BOTS.find((known) => known === name.toLowerCase());
  if (skill) return seatBot(game, skill, seed, seat);
  if (existsSync(name)) return importBot(name, seat);
  throw new Refusal(
    `There is no bot ${quote(name)}. A bot is one of ${BUILT_IN_BOTS.join(", ")}, or the path of a module.`,
  );
}
