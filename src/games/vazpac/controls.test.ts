import { expect, test } from "vitest";
import { controls } from "./controls.ts";
import { FIRE } from "./rules/state.ts";
import { KEY } from "./testing/arena.ts";

const encode = (held, stick = null) =>
  controls.encode({
    held: (action) => held.includes(action),
    axis: (negative, positive) => held.includes(positive) - held.includes(negative),
    stick,
  });

test("two directions and fire can be held at once", () => {
  expect(encode([])).toBe(0);
  expect(encode(["left", "up", "fire"])).toBe(KEY.left | KEY.up | FIRE);
});

test("a stick that leans a little off its line does not ask for a turn", () => {
  expect(encode(["right", "down"], { x: 0.8, y: 0.6 })).toBe(KEY.right);
  expect(encode(["right", "down"], { x: 0.6, y: 0.8 })).toBe(KEY.down);
});
