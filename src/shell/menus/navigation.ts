// Every menu works with any one device. This turns each device's presses into the same few commands.
import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { PAD } from "../../stage/input/gamepads.ts";
import { hands } from "../devices.ts";
import { type Direction, focused, focusMain, moveFocus } from "./focus.ts";

/** A letter is a shortcut, and goes by what is printed on the key. */
type Command = "back" | "start" | "p" | "h" | "m";
type Handlers = Partial<Record<Command, () => void>>;

const DIRECTIONS: readonly Direction[] = ["left", "right", "up", "down"];
const PAD_REPEAT_MS = { first: 380, later: 110 } as const;

/** Set while a game, or a screen that listens for any key, has the devices: which key codes are its own. */
export const captor = signal<{ owns(code: string): boolean; everything?: boolean } | undefined>();

const layers = new Set<{ order: number; handlers: Handlers }>();
let layersMade = 0;

/** The newest, innermost layer on the screen that has a handler for a command gets it. */
export function useCommands(handlers: Handlers): void {
  // Numbered while rendering, which reaches a parent before its children, as effects do not.
  const [layer] = useState(() => ({ order: layersMade++, handlers }));
  layer.handlers = handlers;
  useLayoutEffect(() => {
    layers.add(layer);
    return () => void layers.delete(layer);
  }, []);
}

function command(name: string): void {
  const able = [...layers].filter(({ handlers }) => Object.hasOwn(handlers, name));
  able.sort((a, b) => b.order - a.order)[0]?.handlers[name as Command]?.();
}

const activate = (): void => (focused() ?? focusMain())?.click();

const typing = (): boolean => focused()?.matches("textarea, input[type=text]") ?? false;

function onKey(event: KeyboardEvent): void {
  const { key, code, repeat } = event;
  const holder = captor.peek();
  const shortcut = event.metaKey || event.ctrlKey || event.altKey;
  if (holder?.owns(code)) {
    // Ctrl may be a fire button, so it goes with arrows and Space, but Ctrl+L and its like stay the browser's.
    if (!event.metaKey && !(shortcut && code.startsWith("Key") && !document.fullscreenElement))
      event.preventDefault();
    return;
  }
  if (shortcut || event.isComposing) return;
  const direction = DIRECTIONS.find((each) => key.toLowerCase() === `arrow${each}`);
  const pressing = key === " " || key === "Enter";
  if (key === "Escape") {
    if (!repeat) command("back");
  } else if (typing()) {
    if (focused() instanceof HTMLInputElement && (direction === "up" || direction === "down"))
      moveFocus(direction);
  } else if (direction || pressing) {
    // Our own click, on the way down, so that a key still held from play presses nothing as it comes up.
    event.preventDefault();
    if (holder) return;
    if (direction) moveFocus(direction);
    else if (!repeat) activate();
  } else if (!repeat && key.length === 1) command(key.toLowerCase());
}

let repeating: { control: string; timer: ReturnType<typeof setTimeout> } | undefined;

function onPad(control: string, down: boolean): void {
  if (down || repeating?.control === control) clearTimeout(repeating?.timer);
  if (!down || captor.peek()?.everything || !document.hasFocus()) return;
  if (PAD.start.includes(control)) return command("start");
  if (captor.peek()) return;
  if (PAD.south.includes(control)) return activate();
  if (PAD.east.includes(control)) return command("back");
  const direction = DIRECTIONS.find((each) => PAD[each].includes(control));
  const move = (wait: number): void => {
    if (!direction || captor.peek()) return;
    moveFocus(direction);
    repeating = { control, timer: setTimeout(() => move(PAD_REPEAT_MS.later), wait) };
  };
  move(PAD_REPEAT_MS.first);
}

export function listenToMenus(): void {
  addEventListener("keydown", onKey);
  // Firefox clicks a focused button when Space comes up, whatever was done with its going down.
  addEventListener("keyup", (event) => {
    if (event.key === " " && !typing()) event.preventDefault();
  });
  // Under pointer lock a right click fires no contextmenu.
  addEventListener("mousedown", ({ button, target }) => {
    if (button === 2 && !ownsRightClick(target)) command("back");
  });
  addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof Element && event.target.matches("textarea, input[type=text]")))
      event.preventDefault();
  });
  hands.listen((event) => {
    if (event.type === "pad") onPad(event.control, event.down);
  });
}

/** Text fields keep their menu, for pasting. Anything else can ask with `data-right-click`. */
const ownsRightClick = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches("textarea, input[type=text], [data-right-click]");
