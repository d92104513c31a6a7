// Files as the first release wrote them. They are never made again: every later release must open them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findGame } from "../core/game.ts";
import { levelFormats, readLevelFile } from "../core/level-file.ts";
import { openReplay, readReplay } from "../core/replay.ts";
import { catalog } from "./catalog.ts";

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));
const level = async (name) => readLevelFile(await levelFormats(catalog), sample(name));

test("a version 1 replay plays to its result", async () => {
  const replay = await readReplay(sample("version-1.replay"));
  const timeline = openReplay((await findGame(catalog, replay.game)).rules, replay);
  timeline.seek(900);
  expect(timeline.standing).toMatchObject({ scores: [40], level: 1, lives: 3 });
});

test.each([
  ["vazpac-1.txt", "Cross Currents"],
  ["vazbreak-1.txt", "Dragon"],
  ["breach-1.txt", "Ringed Planet"],
])("the version 1 level %s can be played", async (file, name) => {
  expect(await level(file)).toMatchObject({ level: { name, author: "Five Quarters" }, problems: [] });
});

test("a version 1 binary level holds the same as its text", async () => {
  expect((await level("version-1.breach")).level).toEqual((await level("breach-1.txt")).level);
});
