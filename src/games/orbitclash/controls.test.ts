import { expect, test } from "vitest";
import { controls } from "./controls.ts";
import { INPUT } from "./rules/state.ts";

const { left, right, thrust, reverse, fire } = controls.actions;

test("Yellow has A, D, W, S and F, and Red the arrows and Slash or Enter", () => {
  const keysOf = (seat) => [left, right, thrust, reverse, fire].flatMap((action) => action.sharedKeys[seat]);
  expect(keysOf(0)).toEqual(["KeyA", "KeyD", "KeyW", "KeyS", "KeyF"]);
  expect(keysOf(1)).toEqual(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Slash", "Enter"]);
});

test("the original Left Ctrl and Right Alt fire while the keyboard is locked", () => {
  expect(fire.lockedKeys).toEqual([["ControlLeft"], ["AltRight"]]);
});

test("of two opposite keys, the later one wins", () => {
  const pressing = (...order) =>
    controls.encode({
      held: (action) => order.includes(action),
      latest: (...actions) => order.findLast((action) => actions.includes(action)),
    });
  expect(pressing()).toBe(0);
  expect(pressing("left", "reverse", "right", "thrust", "fire")).toBe(
    INPUT.right | INPUT.thrust | INPUT.fire,
  );
});
