import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { problems } from "../../../core/level.ts";
import { typesOf } from "../../../core/testing/events.ts";
import { table } from "../../../core/testing/play.ts";
import { rules } from "../rules/index.ts";
import { SERVE_BUTTON } from "../rules/input.ts";
import { layoutOf } from "../rules/layout.ts";
import { readLevel } from "../rules/level-file.ts";
import { levelFormat } from "../rules/level-format.ts";
import { builtInLevels } from "./index.ts";

const LEVELS = builtInLevels();

test("the campaign is this folder's 30 files, in order, each playable and with a name of its own", () => {
  const files = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".breach"));
  expect(files.toSorted().map((name) => readLevel(readFileSync(new URL(name, import.meta.url))))).toEqual(
    LEVELS,
  );
  expect(new Set(LEVELS.map(({ name }) => name)).size).toBe(30);
  expect(LEVELS.flatMap((level) => problems(levelFormat, level))).toEqual([]);
});

test("hard blocks come in at level 2, spikes at 3 and bad items at 5", () => {
  const first = (layer, pattern) => LEVELS.findIndex((level) => pattern.test(layoutOf(level)[layer])) + 1;
  expect([first("cells", /\d/), first("cells", /x/), first("loot", /[nr]/)]).toEqual([2, 3, 5]);
});

test("no level's serve angle sends the ball to the spikes", () => {
  const deadly = LEVELS.filter((_, index) => {
    const { run } = table(rules, { options: { level: index + 1 } });
    return typesOf(run(300, SERVE_BUTTON)).includes("life-lost");
  });
  expect(deadly).toEqual([]);
});
