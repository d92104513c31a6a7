import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checksum, copy } from "./state.ts";

test("a copy is equal, and shares nothing", () => {
  const state = { ships: [{ x: 1, shots: [1, 2] }], ufo: null };
  const twin = copy(state);
  expect(twin).toEqual(state);
  twin.ships[0].shots.push(3);
  expect(state.ships[0].shots).toEqual([1, 2]);
});

test("a checksum ignores key order and the sign of zero", () => {
  expect(checksum({ a: 0, b: [1, "x"] })).toBe(checksum({ b: [1, "x"], a: -0 }));
});

test("a checksum notices the last bit of a number, and values that swap places", async () => {
  await fc.assert(
    fc.property(fc.double({ min: 1, max: 1e6, noNaN: true }), (x) => {
      const y = x * (1 + Number.EPSILON);
      expect(
        new Set([{ a: x, b: y }, { a: y, b: x }, { a: x, b: x }, [x, y], [y, x]].map(checksum)).size,
      ).toBe(5);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([NaN, Infinity, undefined, new Map(), new Float64Array(1)])(
  "a checksum refuses %s, which JSON would lose",
  (value) => {
    expect(() => checksum({ deep: [{ value }] })).toThrow(TypeError);
  },
);
