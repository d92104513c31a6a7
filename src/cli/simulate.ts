import { basename } from "node:path";
import { findGame } from "../core/game.ts";
import { printLevel } from "../core/level-text.ts";
import type { Options } from "../core/options.ts";
import { quote, Refusal } from "../core/refusal.ts";
import { replayOf, writeReplay } from "../core/replay.ts";
import { MAX_SEED, readSetup, type Rules } from "../core/rules.ts";
import { simulate } from "../core/simulate.ts";
import { seconds } from "../core/time.ts";
import { MAX_TICKS } from "../core/timeline.ts";
import type { Installation } from "../server/installation.ts";
import { readArguments, wholeNumber } from "./arguments.ts";
import { loadBot } from "./bot-module.ts";
import { save } from "./files.ts";
import { loadLevel, requirePlayable } from "./level.ts";
import { Outcome } from "./outcome.ts";

export const SIMULATE_DEFAULTS = { seed: 1, bot: "ace", ticks: seconds(10 * 60) } as const;
const NAME_LENGTH = 40;

const FLAGS = {
  seed: { type: "string", default: String(SIMULATE_DEFAULTS.seed) },
  bot: { type: "string", multiple: true },
  set: { type: "string", multiple: true },
  level: { type: "string" },
  ticks: { type: "string", default: String(SIMULATE_DEFAULTS.ticks) },
  levels: { type: "string" },
  out: { type: "string" },
  json: { type: "boolean" },
} as const;

function readSetting(setting: string): [string, string] {
  const at = setting.indexOf("=");
  if (at < 1) throw new Refusal(`--set takes KEY=VALUE, not ${quote(setting)}.`);
  return [setting.slice(0, at), setting.slice(at + 1)];
}

async function levelOptions({ id, levels: format }: Rules, path: string): Promise<Options> {
  if (!format) throw new Refusal(`${id} has no level files.`);
  const file = await loadLevel([format], path);
  requirePlayable(path, file);
  return { ...format.options, custom: printLevel(format, file.level) };
}

export async function simulateCommand(args: string[], { catalog }: Installation): Promise<void> {
  const { values, operands } = readArguments(args, "five-quarters simulate GAME", FLAGS);
  const game = await findGame(catalog, operands[0]!);
  const { rules } = game;
  const seed = wholeNumber("--seed", values.seed, 0, MAX_SEED);
  const until = {
    ticks: wholeNumber("--ticks", values.ticks, 0, MAX_TICKS),
    levels: values.levels ? wholeNumber("--levels", values.levels, 1, MAX_TICKS) : undefined,
  };
  const options = {
    ...(values.level ? await levelOptions(rules, values.level) : {}),
    ...Object.fromEntries((values.set ?? []).map(readSetting)),
  };

  // One bot takes as many seats as the game needs.
  const given = values.bot?.flatMap((list) => list.split(",")) ?? [SIMULATE_DEFAULTS.bot];
  const setup = readSetup(rules, { seed, options, seats: given.length > 1 ? given.length : undefined });
  const names = Array.from({ length: setup.seats }, (_, seat) => (given[seat] ?? given[0]!).trim());
  const bots = await Promise.all(names.map((name, seat) => loadBot(game, name, seed, seat)));

  const outcome = new Outcome();
  const timeline = simulate(rules, setup, bots, until, outcome.hear);
  if (values.out) {
    const shown = names.map((name) => basename(name).slice(0, NAME_LENGTH));
    await save(values.out, await writeReplay(replayOf(timeline, shown)));
  }
  console.log(values.json ? outcome.json(timeline) : outcome.text(timeline));
}
