import { describe, expect, test } from "vitest";
import { SKILLS } from "../../../core/game.ts";
import { median, play, seeds } from "../../../core/testing/play.ts";
import { game } from "../index.ts";

describe.each(["classic", "remix"])("%s", (mode) => {
  test("over ten minutes, each skill outscores the one below, and shoots straighter", () => {
    const results = ["idle", ...SKILLS].map((skill) => {
      const runs = seeds(11).map((seed) => play(game, [skill], { seed, options: { mode } }));
      const score = median(runs.map((run) => run.scores[0]));
      return {
        score,
        accuracy: median(runs.map((run) => run.count("on-target") / (run.count("fire") || 1))),
      };
    });
    for (let i = 1; i < results.length; i++) {
      expect(results[i].score).toBeGreaterThan(1.05 * results[i - 1].score);
      expect(results[i].accuracy).toBeGreaterThan(results[i - 1].accuracy);
    }
  });

  test("the ace clears 10 waves on at least 18 of 20 seeds", () => {
    const runs = seeds(20).map((seed) => play(game, ["ace"], { seed, options: { mode }, levels: 10 }));
    expect(runs.filter((run) => run.level === 11).length).toBeGreaterThanOrEqual(18);
  });
});

test.each(game.twists)("$title lets an expert clear a wave, and ends for a regular", ({ options }) => {
  const runs = (skill) => seeds(5).map((seed) => play(game, [skill], { seed, options, ticks: 72_000 }));
  expect(median(runs("expert").map((run) => run.count("level-clear")))).toBeGreaterThan(0);
  expect(runs("regular").every((run) => run.over)).toBe(true);
});
