import type { Controls } from "../../core/controls.ts";
import { DOWN, LEFT, RIGHT, UP } from "./rules/grid.ts";
import { FIRE, type State, steering } from "./rules/state.ts";

type Name = "up" | "down" | "left" | "right" | "fire";

const steer = (
  way: Exclude<Name, "fire">,
  label: string,
  icon: string,
  letter: string,
): Controls<State>["actions"][string] => ({
  label,
  icon,
  keys: [`Arrow${label}`, letter],
  sharedKeys: [[letter], [`Arrow${label}`]],
  pad: [way],
  swipe: way,
});

export const controls: Controls<State, Name> = {
  actions: {
    up: steer("up", "Up", "↑", "KeyW"),
    down: steer("down", "Down", "↓", "KeyS"),
    left: steer("left", "Left", "←", "KeyA"),
    right: steer("right", "Right", "→", "KeyD"),
    fire: {
      label: "Fire",
      icon: "●",
      keys: ["Space"],
      sharedKeys: [["Space"], ["Enter", "Slash"]],
      pad: ["south", "rightTrigger"],
      thumb: "act",
    },
  },
  encode(devices) {
    let x = devices.axis("left", "right");
    let y = devices.axis("up", "down");
    // A stick is never held quite straight, and its lean is not a turn.
    const { stick } = devices;
    if (stick && Math.abs(stick.x) > Math.abs(stick.y)) y = 0;
    else if (stick) x = 0;
    const across = x && steering(x > 0 ? RIGHT : LEFT);
    const down = y && steering(y > 0 ? DOWN : UP);
    return across | down | (devices.held("fire") ? FIRE : 0);
  },
};
