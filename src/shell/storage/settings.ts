import { computed } from "@preact/signals";
import * as v from "valibot";
import { type Field, type Fields, readOptions } from "../../core/options.ts";
import { Drawer } from "./drawer.ts";

export type Settings = {
  muted: boolean;
  effects: number;
  music: number;
  speed: number;
  calm: string;
  contrast: string;
  turning: string;
  sensitivity: number;
  deadZone: number;
  rumble: boolean;
  touchSize: number;
  touchSide: string;
};

const share = (label: string, usual: number, min: number, max: number, hint = ""): Field => ({
  kind: "number",
  label,
  hint,
  default: usual,
  min,
  max,
  step: 5,
  unit: "%",
});

const choice = (label: string, labels: Record<string, string>, hint = ""): Field => {
  const choices = Object.entries(labels).map(([value, text]) => ({ value, label: text }));
  return { kind: "choice", label, hint, default: choices[0]!.value, choices };
};

const FOLLOW = { system: "As my device", on: "On", off: "Off" };

export const SETTINGS: Fields<Settings> = {
  muted: { kind: "toggle", label: "Mute", default: false },
  effects: share("Effects volume", 80, 0, 100),
  music: share("Music volume", 80, 0, 100),
  speed: share("Game speed", 100, 50, 100, "Slowed games are practice, and stay off the high scores."),
  calm: choice("Reduced motion", FOLLOW, "No shake or flashes, and fewer sparks."),
  contrast: choice("High contrast", FOLLOW),
  turning: choice("Turning by mouse", { lock: "Move to turn", point: "Point" }, "For a paddle that turns."),
  sensitivity: share("Mouse sensitivity", 100, 25, 300),
  deadZone: share("Stick dead zone", 25, 5, 60, "Raise it if a stick drifts."),
  rumble: { kind: "toggle", label: "Rumble", default: true },
  touchSize: share("Touch button size", 100, 70, 140),
  touchSide: choice("Steering thumb", { left: "Left", right: "Right" }),
};

/** Only those that the player has changed. */
export const storedSettings = new Drawer("settings", v.union([v.string(), v.number(), v.boolean()]));

function valid(setting: [string, unknown]): boolean {
  try {
    readOptions(SETTINGS, Object.fromEntries([setting]));
    return true;
  } catch {
    return false;
  }
}

export const settings = computed(() =>
  readOptions<Settings>(SETTINGS, Object.fromEntries([...storedSettings.all].filter(valid))),
);

/** What this browser remembers in passing: who is playing, which hints were seen. */
export const memory = new Drawer("memory", v.string());
