import * as fc from "fast-check";
import { expect, test } from "vitest";
import { contains, outline } from "./geometry.ts";
import { sweepBox, sweepCircle, sweepPolygon, sweepPolygons } from "./sweep.ts";

const ARROW = outline(0, -20, 15, 20, 0, 5, -15, 20);
const BOX = { x: -20, y: -5, width: 40, height: 10 };
const place = fc.integer({ min: -6000, max: 6000 }).map((n) => n / 97);

const gapToArrow = (x, y) =>
  contains(ARROW, x, y)
    ? -1
    : Math.min(
        ...ARROW.map((a, i) => {
          const b = ARROW.at(i - 1);
          const t = Math.max(
            0,
            Math.min(
              1,
              ((x - a.x) * (b.x - a.x) + (y - a.y) * (b.y - a.y)) / ((b.x - a.x) ** 2 + (b.y - a.y) ** 2),
            ),
          );
          return Math.hypot(x - a.x - t * (b.x - a.x), y - a.y - t * (b.y - a.y));
        }),
      );

test.each([
  ["circle", (...move) => sweepCircle(...move, 12), (x, y) => Math.hypot(x, y) - 12],
  ["concave polygon", (...move) => sweepPolygon(...move, 3, ARROW), (x, y) => gapToArrow(x, y) - 3],
  [
    "box",
    (...move) => sweepBox(...move, 4, BOX),
    (x, y) => Math.hypot(Math.max(0, Math.abs(x) - 20), Math.max(0, Math.abs(y) - 5)) - 4,
  ],
])("a move of any length meets a %s exactly where small steps first would", async (_name, sweep, gap) => {
  await fc.assert(
    fc.property(place, place, place, place, (x, y, toX, toY) => {
      fc.pre(gap(x, y) > 0);
      const [dx, dy] = [toX - x, toY - y];
      const hit = sweep(x, y, dx, dy);
      const clear = Array.from({ length: 100 }, (_, i) => (i / 100) * (hit?.time ?? 1)).every(
        (t) => gap(x + dx * t, y + dy * t) > -1e-9,
      );
      expect(clear).toBe(true);
      if (hit)
        expect(
          gap(x + dx * hit.time + hit.nx, y + dy * hit.time + hit.ny) -
            gap(x + dx * hit.time, y + dy * hit.time),
        ).toBeGreaterThan(0);
      if (hit) expect(gap(x + dx * hit.time, y + dy * hit.time)).toBeCloseTo(0, 6);
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test("two hulls that would swap places in one move meet, and ones that pass side by side do not", () => {
  expect(sweepPolygons(-100, 0, 200, 0, ARROW, ARROW).time).toBeCloseTo(0.35);
  expect(sweepPolygons(-100, 41, 200, 0, ARROW, ARROW)).toBeNull();
});

test("a ball that touches a box and is leaving does not bounce again", () => {
  expect(sweepBox(0, -9, 1, -3, 4, BOX)).toBeNull();
  expect(sweepBox(0, -9, 1, 3, 4, BOX)).toMatchObject({ time: 0, ny: -1 });
});
