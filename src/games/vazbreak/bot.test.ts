import { expect, test } from "vitest";
import { play, seeds } from "../../core/testing/play.ts";
import { game } from "./index.ts";

// On seed 156 the ball comes back again and again to the same spot, unless the bot changes its shot.
test.each([...seeds(4), 156])("the ace clears the classic wall for 4,100 on seed %i", (seed) => {
  expect(play(game, ["ace"], { seed, levels: 1 })).toMatchObject({ scores: [4100], level: 2, lives: 3 });
});

test("a paddle that nobody moves soon loses", () => {
  expect(play(game, ["idle"], { ticks: 7200 })).toMatchObject({ over: true, lives: 0 });
});
