import { LEVEL_LIMITS, type LevelFormat } from "../core/level.ts";
import { type LevelFile, levelFormats, readLevelFile, writeLevelFile } from "../core/level-file.ts";
import { quote, Refusal } from "../core/refusal.ts";
import type { Installation } from "../server/installation.ts";
import { dispatch, readArguments } from "./arguments.ts";
import { aboutFile, readUpTo, save } from "./files.ts";

export const loadLevel = (formats: readonly LevelFormat[], path: string): Promise<LevelFile> =>
  aboutFile(path, async () => readLevelFile(formats, await readUpTo(path, LEVEL_LIMITS.fileBytes)));

export function requirePlayable(path: string, { problems: [first, ...more] }: LevelFile): void {
  if (first) throw new Refusal(`${path}: ${first}${more.length > 0 ? ` (and ${more.length} more)` : ""}`);
}

async function check(args: string[], { catalog }: Installation): Promise<void> {
  const [path = ""] = readArguments(args, "five-quarters level check FILE", {}).operands;
  const file = await loadLevel(await levelFormats(catalog), path);
  if (file.problems.length > 1) console.log(file.problems.join("\n"));
  requirePlayable(path, file);
  const { format, level } = file;
  console.log(`${level.name ? quote(level.name) : "This"} is a playable ${format.game} ${format.noun}.`);
}

async function convert(args: string[], { catalog }: Installation): Promise<void> {
  const [from = "", to = ""] = readArguments(args, "five-quarters level convert IN OUT", {}).operands;
  const { format, level, problems } = await loadLevel(await levelFormats(catalog), from);
  await save(to, writeLevelFile(format, level, to));
  console.log(`Wrote ${to}.${problems[0] ? ` It cannot be played yet. ${problems[0]}` : ""}`);
}

export const levelCommand = (args: string[], installation: Installation): Promise<void> =>
  dispatch({ check, convert }, args, installation);
