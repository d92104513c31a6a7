import * as fc from "fast-check";
import { expect, test } from "vitest";
import { catalog, levels } from "../server/testing/gates.ts";
import { deflate } from "./container.ts";
import { levelFormats, levelFromCode, levelToCode, readLevelFile, writeLevelFile } from "./level-file.ts";
import { Refusal } from "./refusal.ts";

const formats = [{ ...levels, game: "other", binary: undefined }, levels];
const level = { name: "Zoë 🎮", author: "", settings: { lives: 2 }, rows: ["#...", "..#."] };
const binary = writeLevelFile(levels, level, "a.gates");
const text = new TextDecoder().decode(writeLevelFile(levels, level, "a.txt"));
const read = (contents, offered = formats) => readLevelFile(offered, Buffer.from(contents));

test("a file's game is known by its magic or its game line", () => {
  expect(read(binary)).toEqual({ format: levels, level, problems: [] });
  expect(read(text)).toEqual({ format: levels, level, problems: [] });
  expect(read(text.replace("gates", "other")).format.game).toBe("other");
});

test("a level saved on Windows reads the same as a clean one", () => {
  expect(read(`\uFEFF${text.replaceAll("\n", " \r\n")}`).level).toEqual(level);
});

test("text needs no game line where only one game could be meant", () => {
  const bare = text.replace("game: gates\n", "");
  expect(read(bare, [levels]).level).toEqual(level);
  expect(() => read(bare)).toThrow('no "game:" line that names one of other, gates');
});

test.each([
  ["empty", "", "This file is empty."],
  ["oversized", text.padEnd(64 * 1024 + 1), "at most 64 kB"],
  ["truncated", binary.subarray(0, -3), "cut short"],
  ["foreign", "\x89PNG\0\0", "This is not a level"],
  ["UTF-16", Buffer.from(text, "utf16le"), "save it as UTF-8"],
  ["for another game", text.replace("gates", "pong"), 'for "pong", not one of other, gates'],
])("a file that is %s is refused", (_, contents, message) => {
  expect(() => read(contents)).toThrow(message);
});

test("any damage to a file gives a level or a refusal", async () => {
  const clean = fc.constantFrom(binary, new TextEncoder().encode(text));
  const survives = fc.property(clean, fc.nat(), fc.nat(255), (bytes, at, byte) => {
    try {
      expect(read(bytes.with(at % bytes.length, byte)).level.rows).toHaveLength(2);
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
    }
  });
  await fc.assert(survives, { seed: 1, numRuns: 500 });
});

test("a code is safe in a link, and reads the same when pasted with spaces and line breaks", async () => {
  const code = await levelToCode(levels, level);
  expect(code).toMatch(/^[\w-]+$/);
  const pasted = ` ${code.replace(/.{9}/g, "$&\r\n \u00A0\u200B")}\n`;
  expect(await levelFromCode(formats, pasted)).toEqual({ format: levels, level, problems: [] });
});

test("a code that is cut short, is no code, or inflates hugely is refused", async () => {
  const code = await levelToCode(levels, level);
  await expect(levelFromCode(formats, code.slice(0, 40))).rejects.toThrow("damaged");
  await expect(levelFromCode(formats, "hello, world!")).rejects.toThrow("not a level code");
  const bomb = (await deflate([new Uint8Array(2 ** 22)])).toBase64({ alphabet: "base64url" });
  await expect(levelFromCode(formats, bomb)).rejects.toThrow("too large");
});

test("a game that fails to load does not keep other games' levels from opening", async () => {
  expect(await levelFormats({ absent: () => Promise.reject(new Error("offline")), ...catalog })).toEqual([
    levels,
  ]);
});
