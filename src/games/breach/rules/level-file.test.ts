import * as fc from "fast-check";
import { expect, test } from "vitest";
import { byteChecksum } from "../../../core/container.ts";
import { problems } from "../../../core/level.ts";
import { parseLevel, printLevel, textProblems } from "../../../core/level-text.ts";
import { Refusal } from "../../../core/refusal.ts";
import { art } from "../level-art.ts";
import { builtInLevels } from "../levels/index.ts";
import { CELLS, columnOf, HARD, holdsBlock, ITEM_CHARS, rowOf, SECTIONS, SOFT } from "./grid.ts";
import { rowsOf } from "./layout.ts";
import { readLevel, writeLevel } from "./level-file.ts";
import { levelFormat } from "./level-format.ts";

const LEVELS = builtInLevels();

/** A blank level with some cells filled in: [column, row, both characters]. */
function levelWith(...filled) {
  const level = art.blank();
  for (const [column, row, pair] of filled)
    level.rows[row] = level.rows[row].slice(0, 2 * column) + pair + level.rows[row].slice(2 * column + 2);
  return level;
}

/** With its length and checksum made right again, so that the reader looks further. */
function resealed(bytes) {
  const file = Uint8Array.from(bytes);
  const view = new DataView(file.buffer);
  view.setUint16(5, file.length, true);
  view.setUint32(file.length - 4, byteChecksum(file.subarray(0, -4)), true);
  return file;
}

// The example in README.md.
const SAMPLE = {
  level: {
    ...levelWith([1, 0, "x."], [12, 1, "1w"], [12, 23, "1."]),
    name: "Hi",
    author: "Al",
    settings: { serve: 270 },
  },
  hex: "42524348 01 3000 024869 02416c 0e01 010000000000000000000000 03 a007f0f0f0f0f0f0f0f030 0100 0c0101 b6c7056d",
};
const sampleBytes = () => Uint8Array.fromHex(SAMPLE.hex.replaceAll(" ", ""));

test("a version 1 file is read, and written, byte for byte as documented", () => {
  expect(readLevel(sampleBytes())).toEqual(SAMPLE.level);
  expect(writeLevel(SAMPLE.level)).toEqual(sampleBytes());
});

const HOLDERS = CELLS.filter((cell) => holdsBlock(columnOf(cell), rowOf(cell)));
const words = fc
  .string({ unit: "grapheme", maxLength: 12 })
  .map((text) =>
    text
      .normalize()
      .replace(/[\p{Zl}\p{Zp}\uFFFD]/gu, "")
      .trim(),
  )
  .filter((text) => text.length <= 40);
const levels = fc
  .record({
    name: words,
    author: words,
    serve: fc.integer({ min: 0, max: 359 }),
    spikes: fc.subarray(SECTIONS),
    blocks: fc.array(
      fc.tuple(
        fc.constantFrom(...HOLDERS),
        fc.constantFrom(...(SOFT + HARD).split("")),
        fc.constantFrom(...`...${ITEM_CHARS}`.split("")),
      ),
      { minLength: 1, maxLength: 900, size: "max" },
    ),
    across: fc.boolean(),
    down: fc.boolean(),
  })
  .map(({ name, author, serve, spikes, blocks, across, down }) => {
    const cells = CELLS.map((cell) => (spikes.includes(cell) ? "x" : "."));
    const loot = CELLS.map(() => ".");
    for (const [cell, block, item] of blocks) {
      loot[cell] = item;
      for (const column of [columnOf(cell), across ? 24 - columnOf(cell) : columnOf(cell)])
        for (const row of [rowOf(cell), down ? 24 - rowOf(cell) : rowOf(cell)])
          cells[25 * row + column] = block;
    }
    return { name, author, settings: { serve }, rows: rowsOf(cells, loot) };
  });

test("any valid level survives both conversions", async () => {
  await fc.assert(
    fc.property(levels, (level) => {
      expect(problems(levelFormat, level)).toEqual([]);
      const file = writeLevel(level);
      const again = parseLevel(levelFormat, printLevel(levelFormat, readLevel(file)));
      expect(again).toEqual(level);
      expect(writeLevel(again)).toEqual(file);
    }),
    { seed: 1, numRuns: 80 },
  );
});

test("the fullest level, with the longest names, fits in a file", () => {
  const filled = HOLDERS.map((cell) => [columnOf(cell), rowOf(cell), `${SOFT[cell % 6]}m`]);
  const level = { ...levelWith(...filled), name: "語".repeat(40), author: "語".repeat(40) };
  expect(readLevel(writeLevel(level))).toEqual(level);
});

test("the text form reads the same with Windows line ends, a BOM, blank lines and trailing spaces", () => {
  const text = `\uFEFF${printLevel(levelFormat, LEVELS[4]).replaceAll("\n", "  \r\n\r\n")}`;
  expect(parseLevel(levelFormat, text)).toEqual(LEVELS[4]);
});

test("a file cut short anywhere says so", () => {
  const file = writeLevel(LEVELS[4]);
  for (let size = 0; size < file.length; size++)
    expect(() => readLevel(file.subarray(0, size))).toThrow("This level is cut short.");
});

test("a file with any one bit changed is refused", () => {
  const file = writeLevel(LEVELS[4]);
  for (let bit = 0; bit < 8 * file.length; bit++)
    expect(() => readLevel(file.with(bit >> 3, file[bit >> 3] ^ (1 << (bit & 7))))).toThrow(Refusal);
  expect(() => readLevel(file.with(20, 0))).toThrow("This level is damaged: its checksum does not match.");
});

test("a newer, an oversized, a padded and a foreign file each get their own message", () => {
  const file = sampleBytes();
  expect(() => readLevel(file.with(4, 2))).toThrow("from a newer release (format 2)");
  expect(() => readLevel(Uint8Array.of(...file, ...new Uint8Array(5000)))).toThrow("at most 4 kB");
  expect(() => readLevel(Uint8Array.of(...file, 0))).toThrow("goes on past its end");
  expect(() => readLevel(new TextEncoder().encode("PK something else"))).toThrow("not a Breach level");
});

test("whatever lies under a good checksum is refused in one line, or is a level that the text form can carry", async () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.array(fc.nat(255), { maxLength: 2 })), {
    minLength: 1,
    maxLength: 3,
  });
  const messages = new Set();
  await fc.assert(
    fc.property(fc.constantFrom(...LEVELS.map(writeLevel)), edits, (file, edits) => {
      const bytes = [...file];
      for (const [at, dropped, added] of edits)
        bytes.splice(7 + (at % (bytes.length - 11)), dropped, ...added);
      let level;
      try {
        level = readLevel(resealed(bytes));
      } catch (error) {
        messages.add(error.message);
        return error instanceof Refusal && !error.message.includes("\n");
      }
      expect(parseLevel(levelFormat, printLevel(levelFormat, level))).toEqual(level);
      return true;
    }),
    { seed: 1, numRuns: 2500 },
  );
  expect(messages.size).toBe(7);
});

test("a tile that a file has no place for is refused, never dropped", () => {
  expect(() => writeLevel(levelWith([3, 4, "x."]))).toThrow("column 4, row 5");
  expect(() => writeLevel(levelWith([0, 4, "c."]))).toThrow("column 1, row 5");
});

test("no block may come within 76 px of the centre", () => {
  // The near edges of these cells are 64, 89.6, 67.2 and 86.4 px out.
  expect(
    [
      [15, 12],
      [16, 12],
      [12, 16],
      [12, 17],
    ].map((cell) => holdsBlock(...cell)),
  ).toEqual([false, true, false, true]);
});

test("the check says what is wrong and where", () => {
  const check = (...filled) => textProblems(levelFormat, printLevel(levelFormat, levelWith(...filled)));
  expect(check()).toEqual([expect.stringContaining("A level needs at least one block.")]);
  expect(check([12, 12, "c."], [5, 5, "x."], [3, 2, ".m"])).toEqual([
    "Line 12, column 11: Spiky wall cannot go here.",
    "Line 19, column 25: Soft cyan block cannot go here.",
    "Line 9, column 7: An item needs a block to hold it.",
  ]);
});
