import { expect, test } from "vitest";
import { parseLevel, printLevel, textProblems } from "../../../core/level-text.ts";
import { Refusal } from "../../../core/refusal.ts";
import { art } from "../level-art.ts";
import { CAMPAIGN } from "../levels/campaign.ts";
import { court, wallText } from "../testing/court.ts";
import { format } from "./format.ts";
import { rules } from "./rules.ts";

test("the campaign has 32 playable walls, each with its own name and lesson", () => {
  for (const { text } of CAMPAIGN) {
    expect(textProblems(format, text)).toEqual([]);
    expect(printLevel(format, parseLevel(format, text))).toBe(text);
  }
  expect(new Set(art.builtIn().map((level) => level.name)).size).toBe(32);
  expect(new Set(CAMPAIGN.map((wall) => wall.lesson)).size).toBe(32);
});

test("the campaign uses every tile", () => {
  const used = art
    .builtIn()
    .flatMap((level) => level.rows)
    .join("");
  expect(format.layers[0].tiles.filter(({ char }) => !used.includes(char))).toEqual([]);
});

test("the editor's palette starts with the eraser and the eight colours", () => {
  expect(format.layers[0].tiles.map(({ char }) => char).join("")).toMatch(/^\.gcwbvyor23#/);
});

test("clearing the last wall wins", () => {
  const game = court({ mode: "remix", level: 32 });
  game.clear();
  expect(rules.standing(game.state)).toMatchObject({ level: 32, over: true, winners: [0] });
});

test.each([
  [{ 3: "#%" }, "Line 4, column 1: Add a block to break. Steel and vines do not count."],
  [{ 3: ".#", 4: "#g#", 5: ".#" }, "Line 8, column 2: Steel shuts this block in."],
  [{ 3: "g", 5: "#".repeat(15) }, "Line 7, column 1: Steel shuts this block in."],
  [{ 3: ".=", 4: "#k#", 5: ".#" }, "Line 8, column 2: This key is locked in."],
  [{ 3: "g=" }, "Line 7, column 2: This lock needs a key."],
  [{ 3: ".].[" }, "Line 7, column 4: Sliders in one row must go the same way."],
])("the wall %j is refused", (rows, message) => {
  expect(() => court({ custom: wallText(rows) })).toThrow(new Refusal(message));
});

test("a block that can only be reached from above is fine", () => {
  expect(textProblems(format, wallText({ 0: "#g#", 1: "###" }))).toEqual([]);
});

test("a player's own wall is played alone, and clearing it wins", () => {
  const game = court({ ...format.options, custom: wallText({ 9: "...g" }) });
  game.knock(3, 9);
  expect(rules.standing(game.state)).toMatchObject({ scores: [510], over: true, winners: [0] });
});
