// Levels that people bring: as files, links, codes or text. The editor and "My levels" both take them.
import { hasMagic } from "../../core/container.ts";
import { LEVEL_LIMITS, type LevelFormat } from "../../core/level.ts";
import { type LevelFile, levelFromCode, readLevelFile } from "../../core/level-file.ts";
import { Refusal } from "../../core/refusal.ts";

const GAME_LINE = /^\s*game\s*:/im;

/** Enough of a file to read a level from it, or to know that it is too large. */
const headOf = (file: File): Promise<Uint8Array> => file.slice(0, LEVEL_LIMITS.fileBytes + 1).bytes();

export async function levelInFile(formats: readonly LevelFormat[], file: File): Promise<LevelFile> {
  return readLevelFile(formats, await headOf(file));
}

/** Whether a file claims to be a level, sound or not. */
export async function isLevelFile(formats: readonly LevelFormat[], file: File): Promise<boolean> {
  const head = await headOf(file);
  const text = new TextDecoder().decode(head.subarray(0, 1024));
  return formats.some(({ binary }) => GAME_LINE.test(text) || (binary && hasMagic(head, binary.magic)));
}

export async function levelInText(formats: readonly LevelFormat[], text: string): Promise<LevelFile> {
  if (text.length > LEVEL_LIMITS.fileBytes) throw new Refusal("That is too long to be a level.");
  if (GAME_LINE.test(text)) return readLevelFile(formats, new TextEncoder().encode(text));
  const joined = text.replace(/[\s\p{Cf}]/gu, "");
  const code = /[?&]code=([\w-]*)/.exec(joined)?.[1] ?? joined;
  if (code === "") throw new Refusal("Paste a level’s link or code first.");
  if (code.includes("://")) throw new Refusal("That link has no level in it.");
  return levelFromCode(formats, code);
}
