import * as fc from "fast-check";
import { expect, test } from "vitest";
import { typesOf } from "../../../core/testing/events.ts";
import { degrees, wrapAngle } from "../../../core/trig.ts";
import { court, inDegrees } from "../testing/court.ts";
import { face, SERVE_BUTTON } from "./input.ts";
import { bearingOf, distanceOf, pointAt } from "./polar.ts";

test("the ball waits on the paddle, turning with it, until it is served the way that the paddle points", () => {
  const { state, run } = court();
  expect(run(600, face(degrees(90)))).toEqual([]);
  expect(state.balls[0]).toMatchObject({ x: expect.closeTo(320), y: expect.closeTo(240 + 58) });
  expect(typesOf(run(11, SERVE_BUTTON))).toEqual(["serve"]);
  expect(state.balls[0]).toMatchObject({ x: expect.closeTo(320), y: expect.closeTo(240 + 58 + 50) });
});

test("the paddle is a semicircle about the centre", () => {
  const firstFace = (bearing) => {
    const { launch, until } = court();
    launch(bearing, 120, bearing + 180);
    return until("paddle-hit").face;
  };
  expect([-89, 0, 89].map(firstFace)).toEqual(["outer", "outer", "outer"]);
  expect([-96, 96].map(firstFace)).toEqual(["tip", "tip"]);
  expect([-120, 180, 120].map(firstFace)).toEqual(["inner", "inner", "inner"]);
});

test("the outer face turns the ball 80% of the way from the radius to the facing", () => {
  for (const bearing of [-80, -30, 0, 50]) {
    const { launch, until } = court();
    launch(bearing, 120, bearing + 180);
    const hit = until("paddle-hit");
    expect(distanceOf(hit)).toBeCloseTo(58);
    expect(inDegrees(hit.heading)).toBeCloseTo(0.2 * bearing);
  }
});

test("a ball through the open side crosses the centre and mirrors off the inner face", () => {
  const { state, run, launch, until } = court();
  launch(180, 100, 0);
  expect(run(20)).toEqual([]);
  expect(distanceOf(state.balls[0])).toBeCloseTo(0);
  expect(until("paddle-hit")).toMatchObject({
    x: expect.closeTo(320 + 38),
    heading: expect.closeTo(Math.PI),
  });
});

test("the tips are round", () => {
  const { launch, until } = court();
  // Straight at the lower tip from behind, half the reach off its middle, so the normal is 30° round.
  launch(0, 0, 0, { x: 200, y: 240 + 48 + 5 });
  expect(inDegrees(until("paddle-hit").heading)).toBeCloseTo(120);
});

test("with Pure the outer face is a mirror", () => {
  const { launch, until } = court({ options: { pure: true } });
  launch(0, 0, 180, { x: 450, y: 240 + 29 });
  expect(inDegrees(until("paddle-hit").heading)).toBeCloseTo(60);
});

test("a paddle that spins right past the ball in one tick still bounces it, once", () => {
  const { state, run, launch } = court({ options: { arc: 90 } });
  launch(85, 54, 265);
  const events = run(10, face(degrees(170)));
  expect(typesOf(events)).toEqual(["paddle-hit"]);
  expect(distanceOf(state.balls[0])).toBeGreaterThan(80);
});

test("the ball never enters or passes through the paddle, however fast it spins", async () => {
  const angle = fc.integer({ min: -180, max: 180 });
  const options = fc.record({
    arc: fc.integer({ min: 90, max: 240 }),
    speed: fc.integer({ min: 50, max: 200 }),
    difficulty: fc.constantFrom("easy", "hard"),
    pure: fc.boolean(),
  });
  const turns = fc.array(fc.oneof(angle, fc.integer({ min: -12, max: 12 })), {
    minLength: 40,
    maxLength: 40,
  });
  let touches = 0;
  await fc.assert(
    fc.property(options, angle, fc.integer({ min: -50, max: 50 }), turns, (options, from, astray, turns) => {
      const { state, run, launch } = court({ options });
      const ball = launch(from, 66, from + 180 + astray);
      const { paddle } = state;
      for (const turn of turns) {
        const before = { ...ball };
        const hits = typesOf(run(1, face(paddle.facing + degrees(turn)))).includes("paddle-hit");
        touches += Number(hits);
        const offset = (point) => wrapAngle(bearingOf(point) - paddle.facing);
        const nearest = pointAt(
          paddle.facing + Math.max(-paddle.half, Math.min(paddle.half, offset(ball))),
          48,
        );
        expect(Math.hypot(ball.x - nearest.x, ball.y - nearest.y)).toBeGreaterThan(10 - 1e-4);
        const crossed = distanceOf(before) < 48 !== distanceOf(ball) < 48;
        expect(crossed && [before, ball].every((point) => Math.abs(offset(point)) < paddle.half)).toBe(false);
      }
    }),
    { seed: 1, numRuns: 600 },
  );
  expect(touches).toBeGreaterThan(500);
});
