import { expect, test } from "vitest";
import { typesOf } from "../../core/testing/events.ts";
import { degrees } from "../../core/trig.ts";
import { controls } from "./controls.ts";
import { face } from "./rules/input.ts";
import { court, inDegrees } from "./testing/court.ts";

const hands = ({ way = 0, serve = false, ...more }) => ({
  held: (action) => action === "serve" && serve,
  axis: () => way,
  stick: null,
  pointer: null,
  motion: null,
  ...more,
});

function facingAfter(from, devices, ticks = 1) {
  const { state, run } = court();
  run(2, face(degrees(from)));
  for (let tick = 0; tick < ticks; tick++) run(1, controls.encode(hands(devices), state, 0));
  return inDegrees(state.paddle.facing);
}

test("a locked mouse turns the paddle only by moving at right angles to its facing", () => {
  expect(facingAfter(0, { motion: { x: 80, y: 0 } })).toBe(0);
  expect(facingAfter(0, { motion: { x: -80, y: 0 } })).toBe(0);
  expect(facingAfter(-90, { motion: { x: 0, y: 80 } })).toBeCloseTo(-90);
  expect(facingAfter(0, { motion: { x: 0, y: 10 } })).toBeCloseTo(6.3, 0);
  expect(facingAfter(0, { motion: { x: 500, y: 10 } })).toBeCloseTo(6.3, 0);
  expect(facingAfter(90, { motion: { x: 10, y: 0 } })).toBeCloseTo(83.7, 0);
});

test("a locked mouse that keeps going one way brings the paddle round to face that way", () => {
  expect(facingAfter(-90, { motion: { x: 20, y: 20 } }, 40)).toBeCloseTo(45, 0);
});

test("the paddle faces a pointer, even one off the field, but ignores one on the very centre", () => {
  expect(facingAfter(0, { pointer: { x: 320, y: -500 } })).toBeCloseTo(-90);
  expect(facingAfter(45, { pointer: { x: 318, y: 241 } })).toBeCloseTo(45);
});

test("the paddle faces the way that a stick is pushed, and stays there as it springs back", () => {
  expect(facingAfter(0, { stick: { x: -0.7, y: 0.7 }, way: -1 })).toBeCloseTo(135);
  expect(facingAfter(135, { stick: { x: 0.3, y: -0.2 }, way: 1 })).toBeCloseTo(135);
});

test("a tap of a key is a fine turn, and half a second's hold is nearly a half turn", () => {
  expect(facingAfter(0, { way: -1 })).toBeCloseTo(-0.7, 1);
  expect(facingAfter(0, { way: 1 }, 30)).toBeCloseTo(179, 0);
});

test("a click serves", () => {
  const { state, run } = court();
  expect(controls.actions.serve.click).toBe(true);
  expect(typesOf(run(1, controls.encode(hands({ serve: true }), state, 0)))).toEqual(["serve"]);
});
