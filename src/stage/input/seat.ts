import type { Action, Devices } from "../../core/controls.ts";
import type { Point } from "../../core/geometry.ts";
import { keyboardLocked } from "../full-screen.ts";
import { type Hands, padSwitch } from "./hands.ts";

/** The keys and raw pad controls that do one action. */
export interface Binding {
  keys: readonly string[];
  pad: readonly string[];
}

/** Which of the page's devices are one person's. */
export interface Place {
  actions: Readonly<Record<string, Action>>;
  binding(action: string): Binding;
  lockedKeys(action: string): readonly string[];
  pads(): readonly number[];
  /** Only the first person has the mouse and the touch screen. */
  pointing: boolean;
  sensitivity(): number;
  toField(point: Point): Point;
}

export const touchSwitch = (action: string): string => `touch:${action}`;

/** The page's devices as one seat of a game sees them. */
export class SeatDevices implements Devices {
  readonly #hands: Hands;
  readonly #place: Place;
  /** Pointing counts only once it has moved in this game, not from the click that started it. */
  readonly #since: number;

  constructor(hands: Hands, place: Place) {
    this.#hands = hands;
    this.#place = place;
    this.#since = hands.switches.stamp();
  }

  held(action: string): boolean {
    return this.#order(action) > 0;
  }

  latest<Some extends string>(...actions: Some[]): Some | undefined {
    const orders = actions.map((action) => this.#order(action));
    const last = Math.max(...orders);
    return last > 0 ? actions[orders.indexOf(last)] : undefined;
  }

  axis(negative: string, positive: string): number {
    return Math.sign(this.#order(positive) - this.#order(negative));
  }

  get stick(): Point | null {
    const { pads } = this.#hands;
    return (
      this.#place
        .pads()
        .map((pad) => pads.stick(pad))
        .find(Boolean) ?? null
    );
  }

  get pointer(): Point | null {
    const { place } = this.#hands.pointer;
    return place && !document.pointerLockElement && this.#pointerInUse() ? this.#place.toField(place) : null;
  }

  get motion(): Point | null {
    if (!document.pointerLockElement || !this.#pointerInUse()) return null;
    const { x, y } = this.#hands.pointer.motion;
    const sensitivity = this.#place.sensitivity();
    return { x: x * sensitivity, y: y * sensitivity };
  }

  /** The names of the switches that do an action. */
  switchesFor(name: string): string[] {
    const place = this.#place;
    const action = place.actions[name];
    if (!action) return [];
    const { keys, pad } = place.binding(name);
    const names = [...keys];
    if (keyboardLocked()) names.push(...place.lockedKeys(name));
    for (const index of place.pads()) for (const control of pad) names.push(padSwitch(index, control));
    if (place.pointing) names.push(touchSwitch(name));
    if (place.pointing && action.click) names.push("click");
    if (place.pointing && action.swipe) names.push(`swipe:${action.swipe}`);
    return names;
  }

  #order(action: string): number {
    const { switches } = this.#hands;
    return Math.max(0, ...this.switchesFor(action).map((name) => switches.held(name)));
  }

  /** A pointer that lies still, or is knocked, must not fight the keys or the stick. */
  #pointerInUse(): boolean {
    const { switches, pointer } = this.#hands;
    if (!this.#place.pointing || pointer.movedAt < this.#since) return false;
    if (this.stick) pointer.movedAt = 0;
    for (const [name, action] of Object.entries(this.#place.actions)) {
      if (!action.click && this.switchesFor(name).some((each) => switches.held(each) > 0))
        pointer.movedAt = 0;
    }
    return pointer.movedAt > 0;
  }
}
