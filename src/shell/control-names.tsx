import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Action } from "../core/controls.ts";
import type { Game } from "../core/game.ts";
import type { Options } from "../core/options.ts";
import type { Device } from "../stage/input/hands.ts";
import type { Binding } from "../stage/input/seat.ts";
import { actionsOf, bindingOf, padOwners, type Person } from "./bindings.ts";
import { inHand } from "./devices.ts";
import { memory } from "./storage/settings.ts";

const KEYS: Readonly<Record<string, string>> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Slash: "/",
  Period: ".",
  Comma: ",",
  Semicolon: ";",
  Quote: "'",
};
const PAD_BUTTONS = "A,B,X,Y,LB,RB,LT,RT,Select,Start,L3,R3,Pad ↑,Pad ↓,Pad ←,Pad →".split(",");
const PAD_AXES: Readonly<Record<string, string>> = {
  "a0-": "Stick ←",
  "a0+": "Stick →",
  "a1-": "Stick ↑",
  "a1+": "Stick ↓",
};

/** What is printed on the keys, where the browser tells. Elsewhere it is learnt from the keys that are pressed. */
const layout = signal<ReadonlyMap<string, string>>(new Map());
navigator.keyboard?.getLayoutMap().then(
  (map) => (layout.value = map),
  () => {},
);

const usualName = (code: string): string =>
  KEYS[code] ??
  code
    .replace(/^(Key|Digit)/, "")
    .replace(/^(\w+)(Left|Right)$/, "$2 $1")
    .replace("Control", "Ctrl")
    .replace("Numpad", "Num ");

export const keyName = (code: string): string =>
  (memory.get(`key ${code}`) ?? layout.value.get(code))?.toUpperCase() ?? usualName(code);

addEventListener("keydown", ({ code, key, shiftKey, ctrlKey, altKey, metaKey }) => {
  const printed =
    key?.length === 1 &&
    key !== " " &&
    !(shiftKey || ctrlKey || altKey || metaKey) &&
    !code.startsWith("Numpad");
  if (printed && code && keyName(code) !== key.toUpperCase()) memory.set(`key ${code}`, key);
});

export const padName = (control: string): string =>
  control.startsWith("b")
    ? (PAD_BUTTONS[Number(control.slice(1))] ?? `Button ${control.slice(1)}`)
    : (PAD_AXES[control] ?? `Axis ${control.slice(1)}`);

export interface ControlHint {
  /** An action's name, or "pointer". */
  name: string;
  label: string;
  caps: string[];
}

function capsFor(
  device: Device,
  action: Action,
  { keys: [key], pad: [control] }: Binding,
): (string | false | undefined)[] {
  if (device === "pad") return [control && padName(control)];
  if (device === "touch") return [action.thumb ? action.icon : action.click && "Tap"];
  // Someone who clicks through menus may still play with keys.
  return [action.click && "Click", key && keyName(key)];
}

/** The shortest way to tell one person their controls, for the device that they have. */
export function controlHints(game: Game, options: Options, person: Person): ControlHint[] {
  const hasPad = (index: number): boolean => index > 1 || [...padOwners.value.values()].includes(index);
  const device = person === "alone" ? inHand.value : hasPad(person) ? "pad" : "keyboard";
  const hints = Object.entries(actionsOf(game, options)).map(([name, action]): ControlHint => {
    const caps = capsFor(device, action, bindingOf(game, person, name)).filter(
      (cap) => typeof cap === "string",
    );
    return { name, label: action.label, caps };
  });
  const { pointer, actions } = game.controls;
  if (device === "touch" && Object.values(actions).some(({ swipe }) => swipe))
    hints.unshift({ name: "pointer", label: "Steer", caps: ["Swipe"] });
  if (pointer && device !== "pad")
    hints.unshift({ name: "pointer", label: pointer.label, caps: [device === "touch" ? "Drag" : "Mouse"] });
  return hints.filter(({ caps }) => caps.length > 0);
}

export function Hint({ hint, spent }: { hint: ControlHint; spent?: boolean }): JSX.Element {
  return (
    <li class={spent ? "spent" : ""}>
      {hint.caps.map((cap) => (
        <kbd key={cap}>{cap}</kbd>
      ))}{" "}
      {hint.label}
    </li>
  );
}
