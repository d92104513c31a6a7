import { expect, test } from "vitest";
import { outline } from "./geometry.ts";
import { sweepCircle, sweepPolygon, sweepPolygons } from "./sweep.ts";

const SLAB = outline(-30, -5, 30, -5, 30, 5, -30, 5);
const SPIKE = outline(0, -10, 5, 10, -5, 10);

test("what is already inside a circle or a polygon touches it at once, even on its way out", () => {
  expect(sweepCircle(3, 0, 1, 0, 12)).toMatchObject({ time: 0, nx: 1 });
  expect(sweepPolygon(3, 0, 1, 0, 0, SLAB)).toMatchObject({ time: 0, nx: 1 });
});

test("a flat face that comes down on a point meets it, and is sent back up", () => {
  expect(sweepPolygons(0, -35, 0, 40, SLAB, SPIKE)).toEqual({ time: 0.5, nx: expect.closeTo(0), ny: -1 });
});
