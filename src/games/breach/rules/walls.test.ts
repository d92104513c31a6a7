import { expect, test } from "vitest";
import { typesOf } from "../../../core/testing/events.ts";
import { cellAt, court } from "../testing/court.ts";
import { SERVE_BUTTON } from "./input.ts";

test.each([
  ["right", 0, cellAt(24, 12)],
  ["bottom", 90, cellAt(12, 24)],
  ["left", 180, cellAt(0, 12)],
  ["top", 270, cellAt(12, 0)],
])("the %s wall is in sections, and only a spiky one costs a ball", (_, heading, section) => {
  const livesAfter = (astray) => {
    const { state, run, launch } = court();
    state.cells = `${state.cells.slice(0, section)}x${state.cells.slice(section + 1)}`;
    launch(heading, 100, heading + astray);
    run(50);
    return state.lives;
  };
  expect([-8, 0, 8].map(livesAfter)).toEqual([3, 2, 3]);
});

test("with 8 blocks left the spikes draw in, but not with 9, nor with Pure", () => {
  const after = (spare, pure) =>
    typesOf(court({ spiky: true, spare, options: { pure } }).run(60, SERVE_BUTTON));
  expect(after(8, false)).toContain("wall-hit");
  expect(after(9, false)).toContain("life-lost");
  expect(after(8, true)).toContain("life-lost");
});

test("two balls on the spikes in one tick cost one life", () => {
  const { state, run, launch } = court({ spiky: true });
  state.balls.push({ ...launch(0, 300, 0), id: 9 });
  expect(typesOf(run(5))).toEqual(["ball-spiked", "ball-spiked", "life-lost"]);
  expect(state.lives).toBe(2);
});
