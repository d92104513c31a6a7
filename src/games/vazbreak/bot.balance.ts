import { expect, test } from "vitest";
import { SKILLS } from "../../core/game.ts";
import { median, play, seeds } from "../../core/testing/play.ts";
import { game } from "./index.ts";
import { art } from "./level-art.ts";

test("the ace scores 4,100 on the classic wall on each of 300 seeds", () => {
  const scores = seeds(300).map((seed) => play(game, ["ace"], { seed, levels: 1 }).scores[0]);
  expect(new Set(scores)).toEqual(new Set([4100]));
});

test.each(["classic", "remix"])("in %s each skill outscores the one below by a tenth", (mode) => {
  const scores = ["idle", ...SKILLS].map((skill) =>
    median(seeds(21).map((seed) => play(game, [skill], { seed, options: { mode } }).scores[0])),
  );
  console.log(mode, scores);
  for (const [index, score] of scores.slice(1).entries()) expect(score).toBeGreaterThan(1.1 * scores[index]);
});

test.each(art.builtIn().map(({ name }, index) => [name, index + 1]))(
  "the ace clears %s every time, in a median under 150 s",
  (_, level) => {
    const runs = seeds(15).map((seed) =>
      play(game, ["ace"], { seed, options: { mode: "remix", level }, levels: 1 }),
    );
    expect(runs.map((run) => run.count("level-clear"))).not.toContain(0);
    expect(median(runs.map((run) => run.ticks / 60))).toBeLessThan(150);
  },
);

test.each(game.twists)("the ace wins $title within 10 minutes on most seeds", ({ options }) => {
  const wins = seeds(5).filter((seed) => play(game, ["ace"], { seed, options }).winners.length > 0);
  expect(wins.length).toBeGreaterThan(2);
});
