import type { Controls } from "../../core/controls.ts";
import { LEFT, pointAt, RIGHT, SERVE } from "./rules/input.ts";
import type { State } from "./rules/state.ts";
import { PADDLE } from "./rules/tuning.ts";

export const controls: Controls<State, "left" | "right" | "serve"> = {
  actions: {
    left: { label: "Left", icon: "◀", keys: ["ArrowLeft", "KeyA"], pad: ["left"] },
    right: { label: "Right", icon: "▶", keys: ["ArrowRight", "KeyD"], pad: ["right"] },
    serve: { label: "Serve", icon: "●", keys: ["Space", "ArrowUp", "KeyW"], pad: ["south"], click: true },
  },
  pointer: { label: "Move the paddle" },
  encode(devices, { paddle }) {
    const { stick, pointer } = devices;
    const serve = devices.held("serve") ? SERVE : 0;
    // Squared, so that a slight tilt is a fine adjustment.
    if (stick) return serve | pointAt(paddle.x + stick.x * Math.abs(stick.x) * PADDLE.keySpeed);
    const way = devices.axis("left", "right");
    if (way) return serve | (way < 0 ? LEFT : RIGHT);
    return serve | (pointer ? pointAt(pointer.x) : 0);
  },
};
