import { expect, test } from "vitest";
import { play, seeds } from "../../core/testing/play.ts";
import { game } from "./index.ts";

test.each(seeds(5))("the ace clears the classic wall for 4,100 on seed %i", (seed) => {
  expect(play(game, ["ace"], { seed, levels: 1 })).toMatchObject({ scores: [4100], level: 2, lives: 3 });
});

test("a paddle that nobody moves soon loses", () => {
  expect(play(game, ["idle"], { ticks: 7200 })).toMatchObject({ over: true, lives: 0 });
});
