import { Gamepads } from "./gamepads.ts";
import { Pointer } from "./pointer.ts";
import { Switches } from "./switches.ts";

export type Device = "keyboard" | "mouse" | "touch" | "pad";

export type HandsEvent =
  | { type: "device"; device: Device }
  | { type: "pad"; pad: number; control: string; down: boolean }
  | { type: "unplugged"; pad: number }
  /** The window lost focus or was hidden, and everything was released. */
  | { type: "away" };

/** Menus need a pad polled only about this often. A running game polls before each tick. */
const POLL_MS = 33;

export const padSwitch = (pad: number, control: string): string => `pad${pad}:${control}`;

/** Every input device of the page. There is one of these. */
export class Hands {
  readonly switches = new Switches();
  readonly pointer = new Pointer(this.switches);
  readonly pads = new Gamepads((pad, control, down) => {
    this.switches.set(padSwitch(pad, control), down);
    if (down) this.#tell({ type: "device", device: "pad" });
    this.#tell({ type: "pad", pad, control, down });
  });
  readonly #listeners = new Set<(event: HandsEvent) => void>();
  #polling: ReturnType<typeof setInterval> | undefined;

  constructor() {
    addEventListener("keydown", (event) => {
      this.#tell({ type: "device", device: "keyboard" });
      // macOS sends no keyup for a key pressed with Cmd.
      if (event.metaKey) this.switches.releaseAll();
      else this.switches.set(event.code, true);
    });
    addEventListener("keyup", (event) => this.switches.set(event.code, false));
    addEventListener("pointerdown", ({ pointerType }) => {
      this.#tell({ type: "device", device: pointerType === "mouse" ? "mouse" : "touch" });
    });
    addEventListener("blur", () => this.#away());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#away();
    });
    addEventListener("gamepadconnected", () => {
      this.#polling ??= setInterval(() => this.pads.poll(), POLL_MS);
      this.pads.poll();
    });
    addEventListener("gamepaddisconnected", ({ gamepad }) => {
      this.pads.forget(gamepad.index);
      this.#tell({ type: "unplugged", pad: gamepad.index });
      if (this.pads.connected.length > 0) return;
      clearInterval(this.#polling);
      this.#polling = undefined;
    });
  }

  /** Returns a function that stops listening. */
  listen(listener: (event: HandsEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Call before a tick reads the devices. */
  refresh(): void {
    if (this.#polling) this.pads.poll();
  }

  /** Call after a tick has read them. */
  settle(): void {
    this.switches.settle();
    this.pointer.motion = { x: 0, y: 0 };
  }

  #away(): void {
    this.switches.releaseAll();
    this.#tell({ type: "away" });
  }

  #tell(event: HandsEvent): void {
    // A copy, so that a listener added by this event does not hear it too.
    for (const listener of Array.from(this.#listeners)) listener(event);
  }
}
