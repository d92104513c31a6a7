import { expect, test } from "vitest";
import { SKILLS } from "../../core/game.ts";
import { median, play, seeds } from "../../core/testing/play.ts";
import { seconds } from "../../core/time.ts";
import { MAX_TICKS } from "../../core/timeline.ts";
import { game } from "./index.ts";
import { builtInLevels } from "./levels/index.ts";

const LEVELS = builtInLevels();

const attempts = (skill, options) =>
  seeds(10).map((seed) => play(game, [skill], { seed, options, levels: 1, ticks: seconds(300) }));
const total = (runs, type) => runs.reduce((sum, run) => sum + run.count(type), 0);

const NUMBERS = LEVELS.map((_, index) => index + 1);
const aces = new Map();
const aceOn = (level) => aces.getOrInsertComputed(level, () => attempts("ace", { level }));

test.each(NUMBERS)(
  "the ace clears level %d 9 times in 10, in a median under 120 s, with a touch every 3 s",
  (level) => {
    const runs = aceOn(level);
    const ticks = runs.map((run) => run.ticks);
    expect(total(runs, "level-clear")).toBeGreaterThanOrEqual(9);
    expect(median(ticks)).toBeLessThan(seconds(120));
    expect(ticks.reduce((sum, each) => sum + each) / total(runs, "paddle-hit")).toBeLessThanOrEqual(
      seconds(3),
    );
  },
);

test.each(NUMBERS.slice(3))("hands off clears level %d within 5 minutes on at most one seed", (level) => {
  expect(total(attempts("idle", { level }), "level-clear")).toBeLessThanOrEqual(1);
});

test.each(NUMBERS.slice(3))("the novice loses more balls than the ace on level %d", (level) => {
  expect(total(attempts("novice", { level }), "life-lost")).toBeGreaterThan(total(aceOn(level), "life-lost"));
});

test.each(NUMBERS.slice(0, 5))("on Easy the novice clears level %d 8 times in 10", (level) => {
  expect(total(attempts("novice", { level, difficulty: "easy" }), "level-clear")).toBeGreaterThanOrEqual(8);
});

test.each(NUMBERS)("hands off from level %d reaches game over", (level) => {
  for (const seed of seeds(10))
    expect(play(game, ["idle"], { seed, options: { level }, ticks: MAX_TICKS })).toMatchObject({
      over: true,
      winners: [],
    });
});

test.each([...game.rules.boards, ...game.twists].map(({ options }) => options))(
  "hands off ends by itself in %o",
  (options) => {
    expect(play(game, ["idle"], { options, ticks: MAX_TICKS }).over).toBe(true);
  },
);

test("each skill is faster in time attack than the one below it", () => {
  const times = SKILLS.map((skill) =>
    median(seeds(9).map((seed) => play(game, [skill], { seed, options: { mode: "time-attack" } }).scores[0])),
  );
  expect(times).toEqual(times.toSorted((a, b) => b - a));
});
