import { describe, expect, test } from "vitest";
import { ARENAS } from "../rules/arenas.ts";
import { HULLS } from "../rules/hulls.ts";
import { series } from "../testing/series.ts";

const MINUTES = 3;

test.each([
  ["regular", "novice"],
  ["expert", "regular"],
  ["ace", "expert"],
])("the %s beats the %s in at least 75 of 100 duels", (better, worse) => {
  const [{ wins }] = series([{ skill: better }, { skill: worse }], 100);
  console.log(`${better} beats ${worse}: ${wins} of 100`);
  expect(wins).toBeGreaterThanOrEqual(75);
});

test.each(["classic", "quick"])(
  "in %s, the ace hits the planet less than once in 10 minutes, and kills come every 20 s",
  (preset) => {
    const [first, second] = series([{}, {}], 100, { preset });
    const crashes = (10 * (first.suicides + second.suicides)) / (2 * 100 * MINUTES);
    const gap = (100 * MINUTES * 60) / (first.kills + second.kills);
    console.log(`${preset}: ${crashes.toFixed(2)} crashes in 10 minutes, a kill every ${gap.toFixed(1)} s`);
    expect(crashes).toBeLessThan(1);
    expect(gap).toBeLessThan(20);
  },
);

test.each(Object.keys(ARENAS))("in %s, the ace beats the expert and seldom crashes", (arena) => {
  const [ace] = series([{ skill: "ace" }, { skill: "expert" }], 12, {
    mode: "remix",
    arena,
    preset: "party",
  });
  expect(ace.wins).toBeGreaterThanOrEqual(9);
  expect(ace.suicides).toBeLessThan(ace.kills / 20);
});

// Between even ships, 100 duels stray past 60 by luck too often to tell anything.
const DUELS = 200;
const names = Object.keys(HULLS);
const pairs = names.flatMap((first, index) => names.slice(index + 1).map((second) => [first, second]));

describe.each(["classic", "quick"])("between aces in %s", (preset) => {
  test.each(pairs)("neither the %s nor the %s wins more than 3 in 5", (first, second) => {
    const wins = series([{ ship: first }, { ship: second }], DUELS, { preset }).map((total) => total.wins);
    console.log(`${preset}: ${first} ${wins[0]}, ${second} ${wins[1]} of ${DUELS}`);
    expect(Math.max(...wins)).toBeLessThanOrEqual(0.6 * DUELS);
  });
});
