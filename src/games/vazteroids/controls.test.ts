import { expect, test } from "vitest";
import { controls } from "./controls.ts";
import { FIRE, HYPERSPACE, LEFT, RAISE_SHIELD, RIGHT, THRUST } from "./rules/input.ts";

function inputFor(key) {
  const held = (action) => controls.actions[action].keys.includes(key);
  return controls.encode({ held, axis: (negative, positive) => held(positive) - held(negative) });
}

test.each([
  ["ArrowLeft", LEFT],
  ["ArrowRight", RIGHT],
  ["ArrowUp", THRUST],
  ["ShiftLeft", THRUST],
  ["Space", FIRE],
  ["ControlLeft", FIRE],
  ["ArrowDown", RAISE_SHIELD],
  ["KeyX", HYPERSPACE],
])("%s does its one job", (key, input) => {
  expect(inputFor(key)).toBe(input);
});

test("help shows Up and Space first", () => {
  expect([controls.actions.thrust.keys[0], controls.actions.fire.keys[0]]).toEqual(["ArrowUp", "Space"]);
});
