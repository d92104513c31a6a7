// The binary form of a level. README.md gives it byte by byte.
import { byteChecksum, type Bytes, hasMagic } from "../../../core/container.ts";
import { type Level, LEVEL_LIMITS } from "../../../core/level.ts";
import { Refusal } from "../../../core/refusal.ts";
import {
  CELLS,
  columnOf,
  EMPTY,
  HARD,
  isInside,
  ITEM_CHARS,
  LAST,
  rowOf,
  SECTIONS,
  SIDE,
  SOFT,
  SPIKES,
} from "./grid.ts";
import { layoutOf, rowsOf, SERVE } from "./layout.ts";

export const MAGIC = "BRCH";
const VERSION = 1;
/** Magic, version and the file's length. */
const HEAD_BYTES = 7;
const CHECKSUM_BYTES = 4;
/** Well above the fullest level. */
const MOST_BYTES = 4096;
const WALL_BYTES = Math.ceil(SECTIONS.length / 8);

const BLOCK_CHARS = EMPTY + SOFT + HARD;
const LONGEST_RUN = 16;
const MIRROR = { across: 1, down: 2, both: 3 } as const;
const INSIDE = CELLS.filter((cell) => isInside(columnOf(cell), rowOf(cell)));

/** The cell whose block a file stores for this one. */
function original(cell: number, mirrors: number): number {
  const fold = (line: number, mirror: number): number =>
    mirrors & mirror ? Math.min(line, LAST - line) : line;
  return fold(rowOf(cell), MIRROR.down) * SIDE + fold(columnOf(cell), MIRROR.across);
}

const storedCells = (mirrors: number): number[] => INSIDE.filter((cell) => original(cell, mirrors) === cell);

/** A name that the text form can carry as it is. */
const oneLine = (text: string): string =>
  text
    .normalize()
    .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\uFFFD]/gu, " ")
    .trim();

const word = (value: number): number[] => [value & 0xff, (value >> 8) & 0xff];

function writeText(given: string): number[] {
  const text = oneLine(given);
  if (text.length > LEVEL_LIMITS.name)
    throw new Refusal(`A name is at most ${LEVEL_LIMITS.name} characters.`);
  const bytes = new TextEncoder().encode(text);
  return [bytes.length, ...bytes];
}

function writeWalls(cells: string): Uint8Array {
  const bytes = new Uint8Array(WALL_BYTES);
  for (const [index, cell] of SECTIONS.entries())
    if (cells[cell] === SPIKES) bytes[index >> 3]! |= 1 << (index & 7);
  return bytes;
}

function writeBlocks(cells: string): number[] {
  const mirrors = [MIRROR.both, MIRROR.across, MIRROR.down, 0].find((tried) =>
    INSIDE.every((cell) => cells[cell] === cells[original(cell, tried)]),
  )!;
  const runs: { block: number; count: number }[] = [];
  for (const cell of storedCells(mirrors)) {
    const block = BLOCK_CHARS.indexOf(cells[cell]!);
    const last = runs.at(-1);
    if (last?.block === block && last.count < LONGEST_RUN) last.count++;
    else runs.push({ block, count: 1 });
  }
  return [mirrors, ...runs.map(({ block, count }) => block + LONGEST_RUN * (count - 1))];
}

function writeItems(loot: string): number[] {
  const holders = CELLS.filter((cell) => loot[cell] !== EMPTY);
  return [
    ...word(holders.length),
    ...holders.flatMap((cell) => [columnOf(cell), rowOf(cell), ITEM_CHARS.indexOf(loot[cell]!)]),
  ];
}

export function writeLevel(level: Level): Bytes {
  const { cells, loot } = layoutOf(level);
  const stray = CELLS.find(
    (cell) => cells[cell] !== EMPTY && !(cells[cell] === SPIKES ? SECTIONS : INSIDE).includes(cell),
  );
  if (stray !== undefined)
    throw new Refusal(`The tile in column ${columnOf(stray) + 1}, row ${rowOf(stray) + 1} cannot go there.`);

  const body = [
    ...writeText(level.name),
    ...writeText(level.author),
    ...word(level.settings.serve ?? SERVE.default),
    ...writeWalls(cells),
    ...writeBlocks(cells),
    ...writeItems(loot),
  ];
  const size = HEAD_BYTES + body.length + CHECKSUM_BYTES;
  const checked = Uint8Array.of(...new TextEncoder().encode(MAGIC), VERSION, ...word(size), ...body);
  const checksum = byteChecksum(checked);
  return Uint8Array.of(...checked, ...word(checksum), ...word(checksum >>> 16));
}

const damaged = (why: string): Refusal => new Refusal(`This level is damaged: ${why}.`);

/** What lies between the head and the checksum of a file that is whole. */
function bodyOf(file: Uint8Array): Uint8Array {
  if (file.length > MOST_BYTES)
    throw new Refusal(`This file is too large: a Breach level is at most ${MOST_BYTES / 1024} kB.`);
  if (!hasMagic(file, MAGIC.slice(0, file.length))) throw new Refusal("This is not a Breach level.");
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const version = file[MAGIC.length] ?? VERSION;
  if (version > VERSION)
    throw new Refusal(`This level is from a newer release (format ${version}). Update to open it.`);
  const size = file.length < HEAD_BYTES + CHECKSUM_BYTES ? Infinity : view.getUint16(MAGIC.length + 1, true);
  if (file.length < size) throw new Refusal("This level is cut short.");
  if (file.length > size) throw damaged("it goes on past its end");
  const end = size - CHECKSUM_BYTES;
  if (version < VERSION || byteChecksum(file.subarray(0, end)) !== view.getUint32(end, true))
    throw damaged("its checksum does not match");
  return file.subarray(HEAD_BYTES, end);
}

/** Gives the next byte of the body. */
type Next = () => number;

const readWord = (next: Next): number => next() | (next() << 8);
const readBytes = (next: Next, count: number): Uint8Array => Uint8Array.from({ length: count }, next);

function readText(next: Next, what: string): string {
  const text = new TextDecoder().decode(readBytes(next, next()));
  if (text !== oneLine(text) || text.length > LEVEL_LIMITS.name)
    throw damaged(`its ${what} is not one line of at most ${LEVEL_LIMITS.name} characters`);
  return text;
}

function readCells(next: Next): string[] {
  const cells = CELLS.map(() => EMPTY);
  const walls = readBytes(next, WALL_BYTES);
  for (const [index, cell] of SECTIONS.entries())
    if (walls[index >> 3]! & (1 << (index & 7))) cells[cell] = SPIKES;

  const mirrors = next();
  const stored = storedCells(mirrors);
  while (stored.length > 0) {
    const run = next();
    const block = BLOCK_CHARS[run % LONGEST_RUN];
    const count = Math.floor(run / LONGEST_RUN) + 1;
    if (!block || count > stored.length || mirrors > MIRROR.both) throw damaged("its blocks cannot be read");
    for (const cell of stored.splice(0, count)) cells[cell] = block;
  }
  for (const cell of INSIDE) cells[cell] = cells[original(cell, mirrors)]!;
  return cells;
}

function readLoot(next: Next): string[] {
  const loot = CELLS.map(() => EMPTY);
  for (let left = readWord(next); left > 0; left--) {
    const [column, row, item] = [next(), next(), ITEM_CHARS[next()]];
    const cell = row * SIDE + column;
    if (!item || column > LAST || loot[cell] !== EMPTY) throw damaged("its items cannot be read");
    loot[cell] = item;
  }
  return loot;
}

export function readLevel(file: Uint8Array): Level {
  const body = bodyOf(file);
  let read = 0;
  const next = (): number => {
    if (read === body.length) throw damaged("a part of it is missing");
    return body[read++]!;
  };
  const name = readText(next, "name");
  const author = readText(next, "author");
  const serve = readWord(next);
  if (serve > SERVE.max) throw damaged(`its serve angle is over ${SERVE.max}`);
  const rows = rowsOf(readCells(next), readLoot(next));
  if (read < body.length) throw damaged("it goes on past its items");
  return { name, author, settings: { serve }, rows };
}
