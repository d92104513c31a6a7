import type { Controls } from "../../core/controls.ts";
import { FIRE, HYPERSPACE, RAISE_SHIELD, THRUST, turnInput } from "./rules/input.ts";
import type { State } from "./rules/state.ts";

export const controls: Controls<State, "left" | "right" | "thrust" | "fire" | "shield" | "hyperspace"> = {
  actions: {
    left: {
      label: "Turn left",
      icon: "↺",
      keys: ["ArrowLeft", "KeyA"],
      sharedKeys: [["KeyA"], ["ArrowLeft"]],
      pad: ["left"],
      thumb: "steer",
    },
    right: {
      label: "Turn right",
      icon: "↻",
      keys: ["ArrowRight", "KeyD"],
      sharedKeys: [["KeyD"], ["ArrowRight"]],
      pad: ["right"],
      thumb: "steer",
    },
    thrust: {
      label: "Thrust",
      icon: "▲",
      keys: ["ArrowUp", "KeyW", "ShiftLeft", "ShiftRight"],
      sharedKeys: [["KeyW"], ["ArrowUp"]],
      pad: ["leftTrigger", "east", "up"],
      thumb: "act",
    },
    fire: {
      label: "Fire",
      icon: "●",
      keys: ["Space", "ControlLeft", "ControlRight"],
      sharedKeys: [
        ["Space", "KeyF"],
        ["Enter", "Period"],
      ],
      pad: ["south", "rightTrigger"],
      thumb: "act",
    },
    shield: {
      label: "Shield",
      icon: "◯",
      keys: ["ArrowDown", "KeyS"],
      sharedKeys: [["KeyS"], ["ArrowDown"]],
      pad: ["west"],
      thumb: "act",
      when: { gear: true },
    },
    hyperspace: {
      label: "Hyperspace",
      icon: "✦",
      keys: ["KeyX", "KeyE"],
      sharedKeys: [["KeyE"], ["Slash"]],
      pad: ["north"],
      thumb: "act",
      when: { gear: true },
    },
  },
  encode: (devices) =>
    turnInput(devices.axis("left", "right")) |
    (devices.held("thrust") ? THRUST : 0) |
    (devices.held("fire") ? FIRE : 0) |
    (devices.held("shield") ? RAISE_SHIELD : 0) |
    (devices.held("hyperspace") ? HYPERSPACE : 0),
};
