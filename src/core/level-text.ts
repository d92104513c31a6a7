// The text form of a level. See docs/formats.md.
import { type Level, LEVEL_LIMITS, type LevelFormat, problems } from "./level.ts";
import { quote, Refusal } from "./refusal.ts";

const VERSION = 1;

interface Line {
  text: string;
  /** Both from 1, as editors count. */
  number: number;
  column: number;
}

const HEADER = /^([a-z][a-z ]*?)\s*:\s*(.*)$/i;

const place = (line: Line, offset = 0): string => `Line ${line.number}, column ${line.column + offset}`;

function split(text: string): { headers: Map<string, Line>; grid: Line[] } {
  if (text.length > LEVEL_LIMITS.fileBytes)
    throw new Refusal(`A level is at most ${LEVEL_LIMITS.fileBytes / 1024} kB.`);
  const headers = new Map<string, Line>();
  const grid: Line[] = [];
  for (const [index, raw] of text
    .replace(/^\uFEFF/, "")
    .split(/\r\n|[\r\n]/)
    .entries()) {
    const line = { text: raw.trim(), number: index + 1, column: raw.length - raw.trimStart().length + 1 };
    const [, name, value = ""] = (grid.length === 0 && HEADER.exec(line.text)) || [];
    const key = name?.toLowerCase();
    if (key && headers.has(key)) throw new Refusal(`${place(line)}: "${key}" is given twice.`);
    if (key) headers.set(key, { ...line, text: value });
    else if (line.text) grid.push({ ...line, text: line.text.toLowerCase() });
  }
  return { headers, grid };
}

/** The game that a level's text says it is for. */
export const levelGame = (text: string): string | undefined =>
  split(text).headers.get("game")?.text.toLowerCase();

function readHeaders(format: LevelFormat, headers: Map<string, Line>): Omit<Level, "rows"> {
  const game = headers.get("game")?.text.toLowerCase() ?? format.game;
  if (game !== format.game) throw new Refusal(`This level is for ${quote(game)}, not ${format.game}.`);
  const version = headers.get("format");
  if (version && Number(version.text) !== VERSION) {
    const cause = Number(version.text) > VERSION ? "is from a newer release" : "does not exist";
    throw new Refusal(
      `${place(version)}: format ${quote(version.text)} ${cause}. This release reads format ${VERSION}.`,
    );
  }
  const known = ["game", "format", "name", "author", ...Object.keys(format.settings)];
  for (const [key, line] of headers) {
    if (!known.includes(key))
      throw new Refusal(`${place(line)}: ${quote(key)} is not one of ${known.join(", ")}.`);
  }

  const words = (key: string): string => {
    const line = headers.get(key);
    const text = line?.text.normalize() ?? "";
    if (line && text.includes("\uFFFD"))
      throw new Refusal(`${place(line)}: the ${key} is not UTF-8. Save the file as UTF-8.`);
    if (line && text.length > LEVEL_LIMITS.name)
      throw new Refusal(`${place(line)}: the ${key} is over ${LEVEL_LIMITS.name} characters.`);
    return text.replace(/\p{Cc}/gu, " ").trim();
  };
  const settings = Object.entries(format.settings).map(
    ([key, { min, max, default: usual }]): [string, number] => {
      const line = headers.get(key);
      const value = line ? Number(line.text || NaN) : usual;
      if (line && !(Number.isInteger(value) && value >= min && value <= max)) {
        throw new Refusal(`${place(line)}: ${key} must be a whole number from ${min} to ${max}.`);
      }
      return [key, value];
    },
  );
  return { name: words("name"), author: words("author"), settings: Object.fromEntries(settings) };
}

function checkGrid(format: LevelFormat, grid: Line[]): void {
  const width = format.columns * format.layers.length;
  const layers = format.layers.map(({ tiles }) => tiles.map(({ char }) => char));
  // A pattern skips what is sound: built-in levels are read while their game loads.
  const cell = layers.map((chars) => `[${RegExp.escape(chars.join(""))}]`).join("");
  const wholeCells = new RegExp(`(?:${cell}){0,${format.columns}}`);
  for (const line of grid.slice(0, format.rows)) {
    let offset = wholeCells.exec(line.text)![0].length;
    for (const char of line.text.slice(offset)) {
      if (offset >= width) break;
      const chars = layers[offset % layers.length]!;
      if (!chars.includes(char))
        throw new Refusal(
          `${place(line, offset)}: ${quote(char)} is not a tile. Use one of ${chars.join(" ")}`,
        );
      offset++;
    }
    if (line.text.length !== width) {
      throw new Refusal(
        `${place(line, Math.min(width, line.text.length))}: a row is ${width} characters long, not ${line.text.length}.`,
      );
    }
  }
  if (grid.length !== format.rows) {
    const line = grid[format.rows] ?? grid.at(-1) ?? { text: "", number: 1, column: 1 };
    throw new Refusal(`${place(line)}: a ${format.noun} has ${format.rows} rows, not ${grid.length}.`);
  }
}

/** A well-formed level, which may not be playable yet. */
export function parseLevel(format: LevelFormat, text: string): Level {
  const { headers, grid } = split(text);
  const head = readHeaders(format, headers);
  checkGrid(format, grid);
  return { ...head, rows: grid.map((line) => line.text) };
}

/** A well-formed level's problems, each with its line and column in `text`. */
export function textProblems(format: LevelFormat, text: string): string[] {
  const { grid } = split(text);
  return problems(format, parseLevel(format, text)).map(
    ({ message, cell = { column: 0, row: 0 } }) =>
      `${place(grid[cell.row]!, cell.column * format.layers.length)}: ${message}`,
  );
}

/** A level that can be played, or a Refusal with its first problem. */
export function playableLevel(format: LevelFormat, text: string): Level {
  const [first] = textProblems(format, text);
  if (first) throw new Refusal(first);
  return parseLevel(format, text);
}

export function printLevel(format: LevelFormat, { name, author, settings, rows }: Level): string {
  const headers = Object.entries({ game: format.game, format: VERSION, name, author, ...settings });
  return [...headers.map(([key, value]) => `${key}: ${value}`.trim()), "", ...rows, ""].join("\n");
}
