import type { PadControl } from "../../core/controls.ts";
import type { Point } from "../../core/geometry.ts";

/** Raw names on a standard pad: `b3` is a button, and `a1-` one way of an axis. Any can be bound. */
export const PAD: Readonly<Record<PadControl | "start" | "leftShoulder", readonly string[]>> = {
  up: ["b12", "a1-"],
  down: ["b13", "a1+"],
  left: ["b14", "a0-"],
  right: ["b15", "a0+"],
  south: ["b0"],
  east: ["b1"],
  west: ["b2"],
  north: ["b3"],
  leftTrigger: ["b6"],
  rightTrigger: ["b7"],
  leftShoulder: ["b4"],
  start: ["b9"],
};

/** An axis counts as pressed this far out of its dead zone, and as released a little nearer. */
const AXIS = { press: 0.3, release: 0.2 } as const;
const RUMBLE_MS = 220;

interface Known {
  pressed: Set<string>;
  /** Axes that have not moved since the pad appeared. A trigger may rest at -1. */
  resting: (number | null)[];
  stick: Point | null;
}

/** Browsers send no events for a pad's buttons, so they are polled and compared. */
export class Gamepads {
  deadZone = 0.25;
  readonly #known = new Map<number, Known>();
  readonly #report: (pad: number, control: string, down: boolean) => void;

  constructor(report: (pad: number, control: string, down: boolean) => void) {
    this.#report = report;
  }

  get connected(): number[] {
    return [...this.#known.keys()];
  }

  stick(pad: number): Point | null {
    return this.#known.get(pad)?.stick ?? null;
  }

  poll(): void {
    for (const pad of navigator.getGamepads()) if (pad) this.#read(pad);
  }

  forget(pad: number): void {
    for (const control of this.#known.get(pad)?.pressed ?? []) this.#report(pad, control, false);
    this.#known.delete(pad);
  }

  rumble(pad: number, strength: number): void {
    const effect = {
      duration: RUMBLE_MS * (0.4 + strength),
      strongMagnitude: strength,
      weakMagnitude: Math.min(1, 0.3 + strength),
    };
    navigator
      .getGamepads()
      [pad]?.vibrationActuator?.playEffect("dual-rumble", effect)
      .catch(() => {});
  }

  #read({ index, buttons, axes }: Gamepad): void {
    const known = this.#known.get(index) ?? { pressed: new Set<string>(), resting: [...axes], stick: null };
    this.#known.set(index, known);
    const set = (control: string, down: boolean): void => {
      if (known.pressed.has(control) === down) return;
      if (down) known.pressed.add(control);
      else known.pressed.delete(control);
      this.#report(index, control, down);
    };
    const live = (tilt: number): number => Math.max(0, tilt - this.deadZone) / (1 - this.deadZone);

    for (const [button, { pressed }] of buttons.entries()) set(`b${button}`, pressed);
    const tilts = axes.map((tilt, axis) => {
      if (Math.abs(tilt - (known.resting[axis] ?? Infinity)) < 0.1) return 0;
      known.resting[axis] = null;
      return tilt;
    });
    for (const [axis, tilt] of tilts.entries()) {
      for (const [control, push] of [
        [`a${axis}-`, -tilt],
        [`a${axis}+`, tilt],
      ] as const) {
        set(control, live(push) > (known.pressed.has(control) ? AXIS.release : AXIS.press));
      }
    }
    const [x = 0, y = 0] = tilts;
    const tilt = Math.hypot(x, y);
    const share = Math.min(1, live(tilt)) / tilt;
    known.stick = share > 0 ? { x: x * share, y: y * share } : null;
  }
}
