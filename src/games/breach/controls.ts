import type { Controls, Devices } from "../../core/controls.ts";
import { clamp, length } from "../../core/geometry.ts";
import { degrees } from "../../core/trig.ts";
import { face, SERVE_BUTTON } from "./rules/input.ts";
import { bearingOf, distanceOf } from "./rules/polar.ts";
import type { Paddle, State } from "./rules/state.ts";

type Name = "left" | "right" | "serve";

/** A locked mouse drags a handle this many CSS pixels from the centre. */
const HANDLE = 90;
/** Nearer to the centre than this, a pointer's direction is mostly tremor. */
const DEAD_ZONE = 8;
/** A stick that springs back swings about, so it aims only when pushed this far. */
const STICK_PUSH = 0.5;
/** A tap is a fine adjustment, and a hold soon spins. Both are a tick. */
const KEYS = { gain: degrees(0.7), top: degrees(7) };

function turnInput(devices: Devices<Name>, { facing, turn }: Paddle): number {
  const { stick, pointer, motion } = devices;
  if (stick) return length(stick.x, stick.y) > STICK_PUSH ? face(Math.atan2(stick.y, stick.x)) : 0;
  const way = devices.axis("left", "right");
  if (way) return face(facing + way * clamp(way * turn + KEYS.gain, KEYS.gain, KEYS.top));
  const sideways = motion ? motion.y * Math.cos(facing) - motion.x * Math.sin(facing) : 0;
  if (sideways) return face(facing + Math.atan2(sideways, HANDLE));
  return !motion && pointer && distanceOf(pointer) > DEAD_ZONE ? face(bearingOf(pointer)) : 0;
}

export const controls: Controls<State, Name> = {
  actions: {
    left: { label: "Turn anticlockwise", icon: "↺", keys: ["ArrowLeft", "KeyA"], pad: ["left"] },
    right: { label: "Turn clockwise", icon: "↻", keys: ["ArrowRight", "KeyD"], pad: ["right"] },
    serve: {
      label: "Serve",
      icon: "●",
      keys: ["Space", "ArrowUp", "KeyW"],
      pad: ["south", "rightTrigger"],
      click: true,
    },
  },
  pointer: { label: "Turn the paddle", lock: true },
  encode: (devices, state) => turnInput(devices, state.paddle) | (devices.held("serve") ? SERVE_BUTTON : 0),
};
