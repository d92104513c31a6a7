import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseLevel, playableLevel, printLevel, textProblems } from "../../../core/level-text.ts";
import { problems } from "../../../core/level.ts";
import { seeded } from "../../../core/random.ts";
import { play, seeds, table } from "../../../core/testing/play.ts";
import { game } from "../index.ts";
import { art } from "../level-art.ts";
import lagoon from "../levels/lagoon.txt";
import { generateMaze } from "./generator.ts";
import { AREA } from "./grid.ts";
import { mazeFormat } from "./maze-format.ts";
import { mazeOf } from "./maze.ts";
import { CLASSIC_MAZES, REMIX_MAZES } from "./mazes.ts";

const count = (level, pattern) => level.rows.join("").match(pattern).length;

function deadEnds(level) {
  const { lanes, exits } = mazeOf(level.rows.join(""));
  return lanes.filter((cell) => exits[cell].length < 2);
}

/** The first maze's text with some cells changed. Its grid starts on line 7. */
function edited(...changes) {
  const lines = lagoon.split("\n").map((line) => line.split(""));
  for (const [column, row, char] of changes) lines[row + 6][column] = char;
  return lines.map((line) => line.join("")).join("\n");
}

test("a maze is 25 by 19 cells of 30 px, from (25, 0), on a field of 800 by 600", () => {
  expect([mazeFormat.columns, mazeFormat.rows, game.about.width, game.about.height]).toEqual([
    25, 19, 800, 600,
  ]);
  expect(AREA).toEqual({ x: 25, y: 0, width: 750, height: 570 });
});

test("Classic has three mazes, each with a jail in the centre, about 220 pellets, 4 to 8 pills and tunnels", () => {
  expect(CLASSIC_MAZES).toHaveLength(3);
  for (const maze of CLASSIC_MAZES) {
    expect(maze.rows[9][12]).toBe("j");
    expect(Math.abs(count(maze, /[.o]/g) - 220)).toBeLessThanOrEqual(5);
    expect([4, 6, 8]).toContain(count(maze, /o/g));
    expect(maze.rows.some((row) => row[0] !== "#")).toBe(true);
  }
});

test.each([...CLASSIC_MAZES, ...REMIX_MAZES])("$name passes the checker and has no dead end", (maze) => {
  expect(problems(mazeFormat, maze)).toEqual([]);
  expect(deadEnds(maze)).toEqual([]);
});

test("Remix tours nine designed mazes, then makes new ones", () => {
  const names = seeds(10).map(
    (level) => table(game.rules, { options: { mode: "remix", level } }).state.maze.name,
  );
  expect(new Set(names).size).toBe(10);
  expect(names.at(-1)).toBe("Uncharted");
});

test.each(REMIX_MAZES.map(({ name }, index) => [name, index + 1]))("the ace clears %s", (_name, level) => {
  expect(play(game, ["ace"], { options: { mode: "remix", level }, levels: 1 }).count("level-clear")).toBe(1);
});

test("1,000 generated mazes pass the checker, and are connected, symmetric, free of dead ends and nearly all different", () => {
  const made = seeds(1000).map((seed) => generateMaze(seeded(seed)));
  for (const tiles of made) {
    const level = { ...art.blank(), rows: tiles.match(/.{25}/g) };
    expect(problems(mazeFormat, level)).toEqual([]);
    expect(mazeOf(tiles).lanes).toHaveLength(count(level, /[._ov]/g));
    expect(level.rows.map((row) => row.split("").reverse().join(""))).toEqual(level.rows);
    expect(deadEnds(level)).toEqual([]);
  }
  expect(new Set(made).size).toBeGreaterThan(990);
});

test.each([
  ["a short row", edited([24, 3, ""]), "Line 10, column 25: a row is 25 characters long, not 24."],
  ["a missing row", lagoon.replace(/#+\n$/, ""), "Line 24, column 1: a maze has 19 rows, not 18."],
  ["an unknown character", edited([4, 1, "x"]), 'Line 8, column 5: "x" is not a tile.'],
  ["an emoji at a row's end", edited([24, 1, "🎮"]), 'Line 8, column 25: "🎮" is not a tile.'],
  [
    "an unreachable pellet",
    edited([2, 1, "#"], [4, 1, "#"]),
    "Line 8, column 4: Vaz cannot reach this pellet.",
  ],
  ["a tunnel with one end", edited([24, 9, "#"]), "Line 16, column 1: This tunnel has no other end."],
  ["no start", edited([12, 13, "."]), "Line 16, column 13: There is no start"],
  ["two starts", edited([1, 17, "v"]), "Line 24, column 2: A maze has only one start."],
  ["no jail", lagoon.replaceAll("j", "#"), "Line 16, column 13: There is no jail"],
  ["a jail with no door", edited([12, 8, "#"]), "Line 16, column 10: No door"],
  ["a jail with a gap", edited([8, 9, "_"]), "Line 16, column 10: The jail is open here."],
  ["a jail on the edge", edited([0, 1, "j"]), "Line 8, column 1: Jail cannot go here."],
  ["nothing to eat", lagoon.replace(/(?<=\n\n[^]*)[.o]/g, "_"), "Line 16, column 13: There are no pellets"],
  ["21 pills", lagoon.replaceAll(".", "o"), "Line 8, column 24: A maze has at most 20 pills."],
])("the checker names the line and column of %s", (_fault, text, message) => {
  expect(() => playableLevel(mazeFormat, text)).toThrow(message);
});

test("a file saved with Windows line ends, a BOM, blank lines, trailing spaces or an accented name reads the same", () => {
  const clean = lagoon.replace("Lagoon", "Lagón café");
  const messy = `\uFEFF\r\n\r\n${clean.normalize("NFD").replaceAll("\n", "  \r\n")}\r\n \r\n`;
  expect(playableLevel(mazeFormat, messy)).toEqual({ ...CLASSIC_MAZES[0], name: "Lagón café" });
});

test("any maze that passes the checker can be played", async () => {
  const change = fc.tuple(
    fc.integer({ min: 1, max: 23 }),
    fc.integer({ min: 1, max: 17 }),
    fc.constantFrom("#", "_", "=", "o"),
  );
  await fc.assert(
    fc.property(fc.array(change, { minLength: 8, maxLength: 25 }), (changes) => {
      const custom = edited(...changes);
      fc.pre(textProblems(mazeFormat, custom).length === 0);
      expect(printLevel(mazeFormat, parseLevel(mazeFormat, custom))).toBe(custom);
      expect(
        play(game, ["regular"], { options: { custom, level: 6 }, ticks: 900 }).count("pellet"),
      ).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 25 },
  );
});
