import { expect, test } from "vitest";
import { between, seeded, whole } from "./random.ts";

test("a die shows each face about as often, even on the first throw of neighbouring seeds", () => {
  const random = seeded(1);
  for (const roll of [() => whole(random, 1, 6), (_, seed) => whole(seeded(seed), 1, 6)]) {
    const faces = Object.groupBy(Array.from({ length: 6000 }, roll), (face) => face);
    expect(Object.keys(faces)).toEqual(["1", "2", "3", "4", "5", "6"]);
    for (const { length } of Object.values(faces)) expect(Math.abs(length - 1000)).toBeLessThan(120);
  }
});

test("a generator goes on the same after a trip through JSON", () => {
  const random = seeded(2 ** 32 - 1);
  const twin = JSON.parse(JSON.stringify(random));
  expect([between(twin, 0, 1), between(twin, 0, 1)]).toEqual([between(random, 0, 1), between(random, 0, 1)]);
});
