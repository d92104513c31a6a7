import { expect, test } from "vitest";
import { between, seeded } from "../core/random.ts";
import { Clock } from "./clock.ts";

test.each([30, 59.94, 60, 75, 144, 240])(
  "at %s Hz the game runs at 60 ticks a second, and each frame moves as far as the last",
  (hertz) => {
    const clock = new Clock();
    let [ticks, shown] = [clock.advance(0), 1];
    for (let frame = 1; frame <= 20 * hertz; frame++) {
      ticks += clock.advance((frame * 1000) / hertz);
      const now = ticks - 1 + clock.blend;
      expect(Math.abs(now - shown - 60 / hertz)).toBeLessThan(0.11);
      shown = now;
    }
    expect(Math.abs(ticks - 1201)).toBeLessThanOrEqual(1);
  },
);

test("a 60 Hz display with jitter gets exactly one tick a frame", () => {
  const [clock, random] = [new Clock(), seeded(1)];
  const counts = Array.from({ length: 600 }, (_, frame) =>
    clock.advance((frame * 1000) / 60 + between(random, -0.7, 0.7)),
  );
  expect(new Set(counts)).toEqual(new Set([1]));
});

test("after a long frame or a sleep, at most four ticks are caught up", () => {
  const clock = new Clock();
  clock.advance(0);
  expect([clock.advance(3_600_000), clock.advance(3_600_000 + 1000 / 60)]).toEqual([4, 1]);
});

test.each([0.25, 0.5, 8])("at %s times the speed, so many more ticks are played", (speed) => {
  const clock = new Clock();
  const counts = Array.from({ length: 600 }, (_, frame) => clock.advance((frame * 1000) / 60, speed));
  expect(counts.reduce((sum, count) => sum + count)).toBe(600 * speed);
});

const restsAmong = (gaps) => {
  const clock = new Clock();
  let time = 0;
  return gaps.flatMap((gap, frame) => (clock.advance((time += gap)), clock.resting ? [frame] : []));
};
const frames = (count, hertz) => Array(count).fill(1000 / hertz);

test("every frame of a steady display is drawn", () => {
  for (const hertz of [30, 50, 60, 144]) expect(restsAmong(frames(300, hertz))).toEqual([]);
});

test("one frame is left out after a late one, but never more than one a second", () => {
  expect(restsAmong([...frames(10, 60), 80, ...frames(100, 60)])).toEqual([11]);
  const tenUnevenSeconds = Array.from({ length: 400 }, (_, frame) => (frame % 2 ? 100 / 3 : 50 / 3));
  expect(restsAmong(tenUnevenSeconds)).toHaveLength(10);
});
