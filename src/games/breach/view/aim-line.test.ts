import { expect, test } from "vitest";
import { degrees } from "../../../core/trig.ts";
import { face } from "../rules/input.ts";
import { court } from "../testing/court.ts";
import { aimOf } from "./aim-line.ts";

const aimAtServe = (options) => {
  const { state } = court({ spiky: true, options });
  return aimOf(state, state.balls[0], 0);
};

test("the aim line is where the ball then goes, for the facing that the hand has now", () => {
  const { state, run, launch } = court({
    blocks: [
      [18, 13, "1"],
      [18, 14, "1"],
    ],
  });
  const ball = launch(40, 150, 220);
  const { path, wait } = aimOf(state, ball, degrees(-22.5));
  run(wait, face(degrees(-22.5)));
  for (const { x, y } of path.slice(1)) {
    run(1);
    expect(ball).toMatchObject({ x: expect.closeTo(x), y: expect.closeTo(y) });
  }
  expect(state.blocksLeft).toBe(13);
});

test("it shows only as the ball nears", () => {
  const { state, launch } = court();
  expect(aimOf(state, launch(0, 100, 0), 0)).toBeNull();
});

test("it is longest on Easy, where it reaches the spikes and warns of them", () => {
  const [easy, normal, hard] = ["easy", "normal", "hard"].map((difficulty) => aimAtServe({ difficulty }));
  expect([easy, normal, hard].map(({ path }) => Math.round(path.at(-1).x - 378))).toEqual([246, 125, 44]);
  expect([easy.spiked, normal.spiked]).toEqual([true, false]);
});
