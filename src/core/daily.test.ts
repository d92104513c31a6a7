import { expect, test } from "vitest";
import { gates } from "../server/testing/gates.ts";
import { dailyChallenge, dayOf } from "./daily.ts";

const entry = (id, twists) => async () => ({ game: { ...gates, rules: { ...gates.rules, id }, twists } });
const catalog = { a: entry("a", gates.twists), b: entry("b", []), c: entry("c", gates.twists) };
const DAY = dayOf(Date.parse("2027-01-05"));

test("the day changes at midnight UTC", () => {
  expect(dayOf(Date.parse("2027-01-05T23:59:59.999Z"))).toBe(DAY);
  expect(dayOf(Date.parse("2027-01-05T19:00:00-05:00"))).toBe(DAY + 1);
});

test("a date's challenge never changes", async () => {
  const { game, twist, setup } = await dailyChallenge(catalog, DAY);
  expect([game.rules.id, twist.title, setup.seed, setup.seats]).toEqual(["a", "Two lives", 2381309946, 1]);
});

test("games take turns, a game with no twists is skipped, and no day repeats the one before", async () => {
  const days = await Promise.all(Array.from({ length: 60 }, (_, i) => dailyChallenge(catalog, DAY + i)));
  const names = days.map(({ game, twist }) => `${game.rules.id}: ${twist.title}`);
  expect(new Set(names)).toEqual(new Set(["a: One life", "a: Two lives", "c: One life", "c: Two lives"]));
  expect(names.filter((name, i) => name === names[i - 1])).toEqual([]);
  expect(new Set(days.map(({ setup }) => setup.seed)).size).toBe(60);
});

test("with no twists at all there is no challenge", async () => {
  await expect(dailyChallenge({ b: catalog.b }, DAY)).rejects.toThrow("None of these games");
});
