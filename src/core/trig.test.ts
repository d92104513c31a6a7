import * as fc from "fast-check";
import { expect, test } from "vitest";
import { atan2, cos, sin } from "./trig.ts";

const real = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });

test("sin and cos match the engine's to 12 places", async () => {
  await fc.assert(
    fc.property(real(100), (angle) => {
      expect(Math.abs(sin(angle) - Math.sin(angle))).toBeLessThan(1e-12);
      expect(Math.abs(cos(angle) - Math.cos(angle))).toBeLessThan(1e-12);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("atan2 matches the engine's to 12 places, and ignores the sign of zero", async () => {
  const spread = fc.integer({ min: -1e6, max: 1e6 });
  await fc.assert(
    fc.property(spread, spread, (y, x) => {
      expect(Math.abs(atan2(y, x) - Math.atan2(y, x))).toBeLessThan(1e-12);
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(atan2(-0, -1)).toBe(atan2(0, -1));
  expect(atan2(0, -0)).toBe(0);
});
