import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ofType } from "../../../core/testing/events.ts";
import { duel, put, REVERSE, THRUST } from "../testing/duel.ts";
import { HULLS } from "./hulls.ts";

function headOn(options = {}) {
  const match = duel(options);
  put(match.yellow, 60, 30, 1, 0, 0);
  put(match.red, 110, 30, -1, 0, Math.PI);
  return match;
}

test("rammed ships bounce apart, and each loses one shield", () => {
  const { run, yellow, red } = headOn();
  put(red, 110, 30, -1, 0, 0);
  expect(ofType(run(40), "ram")).toHaveLength(1);
  expect([yellow.shields, red.shields]).toEqual([4, 4]);
  expect(yellow.vx).toBeLessThan(red.vx);
});

test("a contact keeps momentum, whatever the ships and however they meet", async () => {
  const hulls = fc.constantFrom(...Object.keys(HULLS));
  const within = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });
  const property = fc.property(
    hulls,
    hulls,
    within(3),
    within(3),
    within(3),
    (ship1, ship2, a, b, offset) => {
      const { run, yellow, red } = duel({ ship1, ship2, gravity: 0, speedCap: "thrust" });
      put(yellow, 100, 90, 1.5, 0.2, a);
      put(red, 140, 90 + offset, -0.5, 0.2, b);
      const momentum = (axis) => yellow[axis] * HULLS[ship1].mass + red[axis] * HULLS[ship2].mass;
      const before = [momentum("vx"), momentum("vy")];
      expect(ofType(run(30), "ram")).toHaveLength(1);
      expect(momentum("vx")).toBeCloseTo(before[0], 9);
      expect(momentum("vy")).toBeCloseTo(before[1], 9);
      expect(yellow.vx).toBeLessThan(1.5);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 150 });
});

test("the bounce loses nothing: a Dart that runs into a still one hands over all its speed", () => {
  const { run, yellow, red } = duel();
  put(yellow, 60, 30, 1, 0);
  put(red, 70, 30);
  run(1);
  expect([yellow.vx, red.vx]).toEqual([0, 1]);
});

test("ramming cannot hurt a ship that has just warped in", () => {
  const { run, yellow, red } = headOn();
  red.since = 0;
  expect(ofType(run(40), "ram")).toHaveLength(1);
  expect([yellow.shields, red.shields]).toEqual([4, 5]);
});

test("overlapping ships part once, without rattling", () => {
  const { run, yellow, red } = duel();
  put(yellow, 80, 30, 0.05, 0);
  put(red, 84, 31, -0.05, 0);
  let rams = 0;
  for (let tick = 0; tick < 120; tick++) {
    rams += ofType(run(1), "ram").length;
    expect(red.vx).toBeGreaterThan(yellow.vx);
  }
  expect([rams, yellow.shields, red.shields]).toEqual([1, 4, 4]);
  expect(red.x - yellow.x).toBeGreaterThan(30);
});

test("ships that lean on each other lose one shield, however long it lasts", () => {
  const { run, yellow, red } = duel();
  put(yellow, 40, 30);
  put(red, 59.5, 30);
  let bumps = 0;
  for (let tick = 0; tick < 180; tick++) {
    const before = red.vx;
    run(1, THRUST, REVERSE);
    if (red.vx > before) bumps++;
  }
  expect(bumps).toBeGreaterThan(3);
  expect([yellow.shields, red.shields]).toEqual([4, 4]);
});

test("once they have parted, a second ram costs again", () => {
  const { run, yellow, red } = headOn();
  run(50);
  put(yellow, 60, 30, 1, 0);
  put(red, 110, 30, -1, 0);
  run(40);
  expect([yellow.shields, red.shields]).toEqual([3, 3]);
});

test("hulls that pass close by do not touch", () => {
  const { run, red } = headOn();
  red.y += 17.5;
  expect(ofType(run(50), "ram")).toEqual([]);
});

test("ships that ram each other to death get a kill each", () => {
  const { run, yellow, red } = headOn({ shields: 1 });
  run(40);
  for (const ship of [yellow, red])
    expect(ship).toMatchObject({ alive: false, kills: 1, defeats: 1, suicides: 0 });
});
