import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch } from "./testing/terminal.ts";

const path = (...parts) => join(import.meta.dirname, "..", "..", ...parts);
const BOT = path("examples", "vazbreak-bot.ts");

test("the example bot clears VazBreak's first wall", async () => {
  const source = [
    "--import",
    import.meta.resolve("../../scripts/register.ts"),
    path("src", "entries", "five-quarters.ts"),
  ];
  const { stdout } = await launch([
    ...source,
    "simulate",
    "vazbreak",
    "--bot",
    BOT,
    "--levels",
    "1",
    "--json",
  ]).ended;
  expect(JSON.parse(stdout)).toMatchObject({ scores: [4100], events: { "level-clear": 1 } });
});

test("the page on bots shows that example as it is", () => {
  expect(readFileSync(path("docs", "bots.md"), "utf8")).toContain(readFileSync(BOT, "utf8"));
});
