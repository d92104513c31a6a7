import { expect, test } from "vitest";
import { play, seeds } from "../../../core/testing/play.ts";
import { game } from "../index.ts";

test("the ace clears 5 waves on at least 8 of 10 seeds", () => {
  const runs = seeds(10).map((seed) => play(game, ["ace"], { seed, levels: 5 }));
  expect(runs.filter((run) => run.count("level-clear") === 5).length).toBeGreaterThanOrEqual(8);
});

test("two aces share the work of a Remix mothership", () => {
  const run = play(game, ["ace", "ace"], { options: { mode: "remix", level: 5 }, levels: 1 });
  expect(run.level).toBe(6);
  expect(Math.min(...run.scores)).toBeGreaterThan(0);
});

test.each([{ title: "Classic", options: {} }, ...game.twists])(
  "$title ends by itself for an idle player",
  ({ options }) => {
    expect(play(game, ["idle"], { options }).over).toBe(true);
  },
);
