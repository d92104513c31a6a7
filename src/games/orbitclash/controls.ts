import type { Controls } from "../../core/controls.ts";
import { INPUT, type State } from "./rules/state.ts";

export const controls: Controls<State, keyof typeof INPUT> = {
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
    reverse: {
      label: "Reverse",
      icon: "▼",
      keys: ["ArrowDown", "KeyS"],
      sharedKeys: [["KeyS"], ["ArrowDown"]],
      pad: ["leftTrigger", "down"],
      thumb: "act",
    },
    thrust: {
      label: "Thrust",
      icon: "▲",
      keys: ["ArrowUp", "KeyW"],
      sharedKeys: [["KeyW"], ["ArrowUp"]],
      pad: ["rightTrigger", "east", "up"],
      thumb: "act",
    },
    fire: {
      label: "Fire",
      icon: "●",
      keys: ["Space", "KeyF", "Slash", "Enter"],
      sharedKeys: [["KeyF"], ["Slash", "Enter"]],
      lockedKeys: [["ControlLeft"], ["AltRight"]],
      pad: ["south", "west"],
      thumb: "act",
    },
  },
  encode(devices) {
    const turn = devices.latest("left", "right");
    const burn = devices.latest("thrust", "reverse");
    return (turn ? INPUT[turn] : 0) | (burn ? INPUT[burn] : 0) | (devices.held("fire") ? INPUT.fire : 0);
  },
};
