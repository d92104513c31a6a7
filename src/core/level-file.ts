// Levels on their way in and out: as files, and as codes that fit in a link. See docs/formats.md.
import { type Bytes, deflate, hasMagic, inflate } from "./container.ts";
import type { Catalog } from "./game.ts";
import { type Level, LEVEL_LIMITS, type LevelFormat, problems } from "./level.ts";
import { levelGame, parseLevel, printLevel, textProblems } from "./level-text.ts";
import { quote, Refusal } from "./refusal.ts";

export const TEXT_EXTENSION = ".txt";

export interface LevelFile {
  format: LevelFormat;
  /** Well formed, but maybe not playable. */
  level: Level;
  /** What makes it unplayable, each with its place in the file. */
  problems: string[];
}

/** Of every game that has levels. One game that fails to load does not keep the others' levels from opening. */
export async function levelFormats(catalog: Catalog): Promise<LevelFormat[]> {
  const loads = await Promise.allSettled(Object.values(catalog).map((load) => load()));
  return loads.flatMap((load) => (load.status === "fulfilled" && load.value.game.rules.levels) || []);
}

function fromBinary(format: LevelFormat, level: Level): LevelFile {
  const found = problems(format, level).map(({ message, cell }) =>
    cell ? `Row ${cell.row + 1}, column ${cell.column + 1}: ${message}` : message,
  );
  return { format, level, problems: found };
}

function formatOfText(formats: readonly LevelFormat[], text: string): LevelFormat {
  const games = formats.map((format) => format.game).join(", ");
  const game = levelGame(text);
  const format = formats.find((known) => (game ? known.game === game : formats.length === 1));
  if (format) return format;
  throw new Refusal(
    game
      ? `This level is for ${quote(game)}, not ${formats.length === 1 ? games : `one of ${games}`}.`
      : `This is not a level: it has no "game:" line that names one of ${games}.`,
  );
}

/**
 * A file's level, known by its contents and never by its name. Text needs no `game:` line when only one
 * format is offered. Of a larger file, the first `LEVEL_LIMITS.fileBytes + 1` bytes are enough to refuse it.
 */
export function readLevelFile(formats: readonly LevelFormat[], bytes: Uint8Array): LevelFile {
  if (bytes.length > LEVEL_LIMITS.fileBytes)
    throw new Refusal(`This file is too large: a level is at most ${LEVEL_LIMITS.fileBytes / 1024} kB.`);
  if (bytes.length === 0) throw new Refusal("This file is empty.");
  for (const format of formats) {
    if (format.binary && hasMagic(bytes, format.binary.magic))
      return fromBinary(format, format.binary.read(bytes));
  }
  if (bytes.includes(0))
    throw new Refusal("This is not a level that opens here. If it is text, save it as UTF-8.");
  const text = new TextDecoder().decode(bytes);
  const format = formatOfText(formats, text);
  return { format, level: parseLevel(format, text), problems: textProblems(format, text) };
}

const textBytes = (format: LevelFormat, level: Level): Bytes =>
  new TextEncoder().encode(printLevel(format, level));

/** Text or binary, as the file's name asks. */
export function writeLevelFile(format: LevelFormat, level: Level, fileName: string): Bytes {
  const name = fileName.toLowerCase();
  const { binary } = format;
  if (name.endsWith(TEXT_EXTENSION)) return textBytes(format, level);
  if (binary && name.endsWith(binary.extension)) return binary.write(level);
  const endings = binary ? `${TEXT_EXTENSION} or ${binary.extension}` : TEXT_EXTENSION;
  throw new Refusal(`The file name of a ${format.game} ${format.noun} must end in ${endings}.`);
}

export async function levelToCode(format: LevelFormat, level: Level): Promise<string> {
  return (await deflate([textBytes(format, level)])).toBase64({ alphabet: "base64url", omitPadding: true });
}

function codeBytes(code: string): Bytes {
  try {
    // Chat and mail programs break long words with spaces, soft hyphens and zero-width marks.
    return Uint8Array.fromBase64(code.replace(/[\s\p{Cf}]/gu, ""), { alphabet: "base64url" });
  } catch {
    throw new Refusal("This is not a level code, or part of it is missing.");
  }
}

export async function levelFromCode(formats: readonly LevelFormat[], code: string): Promise<LevelFile> {
  return readLevelFile(formats, await inflate(codeBytes(code), LEVEL_LIMITS.fileBytes, "level code"));
}
