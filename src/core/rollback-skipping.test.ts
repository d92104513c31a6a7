import { expect, test } from "vitest";
import { Rollback } from "./rollback.ts";
import { readSetup } from "./rules.ts";
import { first } from "./testing/walker.ts";
import { Timeline } from "./timeline.ts";

/** Where a spectator is after each of three skips, having joined 3,000 ticks late. */
function catchUp(rules) {
  const rollback = new Rollback(new Timeline(rules, readSetup(rules, { seed: 5 })), null, () => {});
  rollback.receive(Array(3000).fill(0));
  return [1, 2, 3].map(() => (rollback.skip(), rollback.tick));
}

test("someone who joins late catches up 20 s at a time", () => {
  expect(catchUp({ ...first, standing: () => ({ scores: [], over: false }) })).toEqual([1200, 2400, 3000]);
});

test("a match is recorded up to its end, whatever inputs come after", () => {
  expect(catchUp(first)).toEqual([1000, 1000, 1000]);
});
