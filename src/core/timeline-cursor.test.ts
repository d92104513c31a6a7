import { expect, test } from "vitest";
import { readSetup } from "./rules.ts";
import { first } from "./testing/walker.ts";
import { Timeline } from "./timeline.ts";

const fresh = (rules = first) => new Timeline(rules, readSetup(rules, { seed: 5 }));

function walk(timeline, ticks) {
  for (let tick = 0; tick < ticks; tick++) timeline.advance([1]);
  return timeline;
}

test("a game that is continued and saved again keeps what was played in between", () => {
  const continued = Timeline.open(first, walk(fresh(), 350).recording(), { trusted: true });
  continued.seek(350);
  expect(walk(continued, 20).recording()).toEqual(walk(fresh(), 370).recording());
});

test("a seek stops at either end, and at a whole tick", () => {
  const timeline = walk(fresh(), 350);
  const landings = [-40, 9999, 100.4].map((tick) => (timeline.seek(tick), timeline.tick));
  expect(landings).toEqual([0, 350, 100]);
});

test("a lost life is marked once, however often it is watched", () => {
  const mortal = {
    ...first,
    step(state, inputs, emit) {
      first.step(state, inputs, emit);
      if (state.tick === 50) emit({ type: "life-lost" });
    },
  };
  const timeline = walk(fresh(mortal), 100);
  timeline.seek(0);
  timeline.seek(100);
  expect(timeline.marks).toEqual([{ tick: 50, type: "life-lost" }]);
});
